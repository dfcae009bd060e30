import { AxeBuilder } from '@axe-core/playwright';
import { faultsOnEveryScreen } from './support/every-screen.ts';
import { expect, test } from './support/test.ts';

const [A, B, SELECT, DOWN, RIGHT] = [0, 1, 8, 13, 15];

const smallTargets = () =>
  [...document.querySelectorAll('button, input, select, textarea, a[href]')]
    .filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        Math.min(element.offsetWidth, element.offsetHeight) < 44,
    )
    .map((element) => `${element.outerHTML.slice(0, 90)} is ${element.offsetWidth}×${element.offsetHeight}`);

/** Text that runs out of its button, or off a side of the screen. */
const spilledText = () =>
  [...document.querySelectorAll(':is(.page, .card, dialog) :is(h1, h2, p, button, label, dt, dd)')]
    .filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        element.textContent &&
        element.clientWidth > 1,
    )
    .filter((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const isCutOff =
        (top < -1 || bottom > innerHeight + 1) && !element.closest('.scroller, .menu, dialog, .card');
      return (
        left < -1 ||
        right > innerWidth + 1 ||
        isCutOff ||
        (element.matches('button, label') && element.scrollWidth > element.clientWidth + 3)
      );
    })
    .map((element) => element.textContent.slice(0, 30));

for (const colorScheme of ['light', 'dark']) {
  test(`no screen has an axe violation or a small target, in ${colorScheme}`, async ({ page, site }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const faults = await faultsOnEveryScreen({ page, site }, async () => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      return [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 90)}`)),
        ...(await page.evaluate(smallTargets)),
      ];
    });
    expect(faults).toEqual([]);
  });
}

test('text survives being twice the size', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const faults = await faultsOnEveryScreen({ page, site }, async () => {
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    return page.evaluate(spilledText);
  });
  expect(faults).toEqual([]);
});

test('the score and the outcome are announced', async ({ player, page }) => {
  const { score } = await player.finishRun('#/snake?size=8x8&step=50&seed=1', 1);
  await expect(page.locator('[aria-live]')).toHaveText([
    String(score),
    `Game over. You ran into the edge. Score ${score}.`,
  ]);
});

test('a gamepad alone changes a setting, and leaves a result for its replay', async ({ player, page }) => {
  await player.open('#/snake?size=6x6');
  await player.padPress(DOWN);
  await player.crash();
  await player.padPress(DOWN, DOWN);
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await expect(page.locator('.result .tool:focus')).toBeVisible();

  await player.padPress(SELECT);
  await player.button('Settings').focus();
  await player.padPress(A);
  await page.getByRole('radio', { name: 'Swipe only' }).focus();
  await player.padPress(A, DOWN, RIGHT);
  await expect(page.getByRole('radio', { name: 'Swipe only' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Swipe distance' })).toHaveValue('18');
  await player.padPress(B);
  await expect(player.button('Modes')).toBeVisible();
});

test('a key can be moved, by the keyboard alone', async ({ player, page }) => {
  await player.visit('#/settings');
  await page.getByRole('button', { name: 'Up W' }).focus();
  await player.press('Enter', 'KeyT');
  await player.open();
  await player.press('KeyW');
  expect(await player.phase()).toBe('ready');
  await player.press('KeyT');
  expect(await player.headings(1)).toEqual(['up']);
});
