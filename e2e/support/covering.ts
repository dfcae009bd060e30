const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };

export const DEVICES = {
  'a small phone': { width: 320, height: 568, insets: NO_NOTCH },
  'a small phone on its side': { width: 568, height: 320, insets: NO_NOTCH },
  'a tablet': { width: 768, height: 1024, insets: { ...NO_NOTCH, top: 24, bottom: 20 } },
  'a tablet on its side': { width: 1024, height: 768, insets: { ...NO_NOTCH, top: 24, bottom: 20 } },
  'a notched phone on its side': {
    width: 844,
    height: 390,
    insets: { top: 0, right: 47, bottom: 21, left: 47 },
  },
  'a notched phone': { width: 390, height: 844, insets: { ...NO_NOTCH, top: 47, bottom: 34 } },
};

/** Runs in the page. Gives whatever is clipped, or covered by a card, a notice or an intro. */
export function faultsInView(insets) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().width > 1,
    );
  const named = (element) => ({
    element,
    name: (
      element.ariaLabel ||
      element.id ||
      element.textContent.trim() ||
      element.classList[0] ||
      element.tagName
    ).slice(0, 24),
    box: element.getBoundingClientRect(),
  });
  const overlap = ({ box: a }, { box: b }) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const panels = shown('#game .card, #intro, .notice, .brawl :is(.caption, .lesson, .wave)').map(named);
  const vitals = shown(
    'button, input, select, textarea, #score, #best, .dpad, #status, #turn-phone, .crash-mark, .brawl :is(.score, .bar, .stick)',
  ).map(named);
  const [board] = shown('#board #stage').map(named);
  const cells = [];
  if (board) {
    const { snakes, foods, width, step } = papercoil.state();
    const frame = document.querySelector('#board').clientLeft;
    const side = (board.box.width - 2 * frame) / width;
    const isNewGame = step === 0 && !!document.querySelector('.card.pause');
    for (const [x, y] of [...snakes.map((snake) => snake.cells[0]), ...(isNewGame ? foods : [])]) {
      const box = new DOMRect(board.box.x + frame + x * side, board.box.y + frame + y * side, side, side);
      cells.push({ name: `the cell ${x},${y}`, box });
    }
  }

  const faults = [];
  for (const { element, name, box } of [
    ...panels,
    ...vitals,
    ...(board ? [board] : []),
    ...shown('dialog').map(named),
  ]) {
    const scrolls = element.parentElement.closest('.scroller, .menu, dialog');
    const margins = [
      box.left - insets.left,
      innerWidth - insets.right - box.right,
      ...(scrolls ? [] : [box.top - insets.top, innerHeight - insets.bottom - box.bottom]),
    ];
    // A key's corner, which is not drawn, reaches past the d-pad.
    if (Math.min(...margins) < -1 && !element.matches('.crash-mark, .dpad button'))
      faults.push(`"${name}" is off the screen`);
  }
  const dpad = document.querySelector('.dpad');
  if (dpad.checkVisibility({ visibilityProperty: true }) && dpad.offsetWidth < 96)
    faults.push('the d-pad is squeezed');
  for (const panel of panels) {
    const { element, name } = panel;
    if (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1)
      faults.push(`"${name}" is clipped`);
    const mustMissBoard = board && element.matches('#intro, .watch');
    for (const other of [...panels, ...vitals, ...cells, ...(mustMissBoard ? [board] : [])])
      // A dialog lies above them all.
      if (
        !element.contains(other.element ?? null) &&
        !other.element?.closest('dialog') &&
        overlap(panel, other)
      )
        faults.push(`"${name}" covers "${other.name}"`);
  }
  return faults;
}

/**
 * Gives a function that turns the page into each device in turn, without reloading it, and lists what is wrong.
 * Turning pauses a game, which `afterTurning` may undo.
 */
export async function inspectorOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return async (screen = '', afterTurning = async () => {}) => {
    const faults = [];
    for (const [device, { width, height, insets }] of Object.entries(DEVICES)) {
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.setViewportSize({ width, height });
      // An observer is called with the browser's next frame, even while the test's clock stands still.
      await page.evaluate(
        () => new Promise((resolve) => new ResizeObserver(() => resolve()).observe(document.documentElement)),
      );
      await afterTurning();
      const found = await page.evaluate(faultsInView, insets);
      faults.push(...found.map((fault) => `${screen} on ${device}: ${fault}`.trim()));
    }
    return faults;
  };
}
