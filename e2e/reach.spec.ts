import { faultsOnEveryScreen } from './support/every-screen.ts';
import { expect, test } from './support/test.ts';

test.use({ hasTouch: false, isMobile: false });

/** Runs in the page, before the app. */
function installReach() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  window.reach = {
    controlsIn: (scope) =>
      [
        ...scope.querySelectorAll(
          ':is(button, input, select, textarea, a[href], [tabindex="0"]):not(:disabled)',
        ),
      ].filter(isShown),
    nameOf: (control) =>
      (control.closest('label') ?? control).outerHTML.replace(/<(svg|canvas).*<\/\1>/, '').slice(0, 110),
    hasRing: (control) =>
      [control, control.parentElement].some((each) => getComputedStyle(each).outlineStyle !== 'none'),
  };
}

test.beforeEach(async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(installReach);
});

test('Tab reaches every control on every screen, and shows where it is', async ({ page, site }) => {
  const faults = await faultsOnEveryScreen({ page, site }, async () => {
    const stops = await page.evaluateHandle(() => {
      const rings = new Map();
      addEventListener('focusin', () =>
        rings.set(document.activeElement, reach.hasRing(document.activeElement)),
      );
      const controls = reach.controlsIn(document.querySelector('dialog[open]') ?? document);
      // Tab stops once in a group of radios, and the arrows go on from there.
      return { rings, wanted: controls.filter((each) => each.type !== 'radio' || each.checked) };
    });
    // Some stops are outside the page.
    const presses = await stops.evaluate(({ wanted }) => 2 * wanted.length + 3);
    for (let press = 0; press < presses; press++) await page.keyboard.press('Tab');
    return stops.evaluate(({ rings, wanted }) =>
      wanted
        .filter((each) => !rings.get(each))
        .map((each) => `${rings.has(each) ? 'no ring on' : 'missed'} ${reach.nameOf(each)}`),
    );
  });
  expect(faults).toEqual([]);
});

/** Tries each button from each control that it has reached, and gives those that it never came to. */
function outOfAGamepadsReach() {
  const [BACK, ...ARROWS] = [1, 12, 13, 14, 15];
  let held;
  const buttons = Array.from({ length: 17 }, (_, index) => ({
    get pressed() {
      return index === held;
    },
  }));
  navigator.getGamepads = () => [{ index: 0, axes: [0, 0], buttons }];
  // Taking the poll from its timer lets the whole search run in one task.
  const startTimer = setInterval;
  window.setInterval = (poll) => ((reach.poll = poll), 1);
  dispatchEvent(new Event('gamepadconnected'));
  window.setInterval = startTimer;
  const press = (index) => [index, undefined].forEach((each) => ((held = each), reach.poll()));

  const menu = ['dialog[open]', '.page', '.card'].map((each) => document.querySelector(each)).find(Boolean);
  if (!menu) return [];
  if (!menu.matches('.card')) press(ARROWS[1]);
  else if (!menu.contains(document.activeElement)) press(BACK);
  const reached = new Set([document.activeElement]);
  for (const from of reached) {
    for (const arrow of ARROWS) {
      from.focus();
      press(arrow);
      if (reach.hasRing(document.activeElement)) reached.add(document.activeElement);
    }
  }
  return reach
    .controlsIn(menu)
    .filter((each) => !reached.has(each))
    .map(reach.nameOf);
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
]) {
  test(`a gamepad reaches every control on every screen ${viewport.width} px wide`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport);
    expect(await faultsOnEveryScreen({ page, site }, () => page.evaluate(outOfAGamepadsReach))).toEqual([]);
  });
}
