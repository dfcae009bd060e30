/** Runs in the page. Gives each text that is cut, spills from its box, breaks inside a word, or lies on other text. */
export function spillsInView() {
  const SLACK = 1.5;
  const TRANSPARENT = 'rgba(0, 0, 0, 0)';
  /** Scripts that put spaces between their words. */
  const WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\d]{2,}/gu;

  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }
  const ancestorsOf = (element) => (element ? [element, ...ancestorsOf(element.parentElement)] : []);
  function isForScreenReaders(element) {
    const { overflow, color } = getComputedStyle(element);
    return overflow !== 'visible' && (color === TRANSPARENT || element.getBoundingClientRect().width <= 1);
  }

  /** What may lie over, or scroll under, the rest of the page. */
  function isLayer(element) {
    const { position, overflowY } = getComputedStyle(element);
    return position === 'fixed' || position === 'sticky' || overflowY === 'auto';
  }

  /** A line's box is taller than its letters. */
  const inkOf = ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2);
  const passesSides = (ink, box) => ink.left < box.left - SLACK || ink.right > box.right + SLACK;
  const passesEnds = (ink, box) => ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  function faultOf({ node, inks }) {
    let [isHeld, scrolls] = [true, false];
    for (const element of ancestorsOf(node.parentElement)) {
      const { display, position, overflowX, overflowY } = getComputedStyle(element);
      if (display === 'inline' || display === 'contents') continue;
      const box = element.getBoundingClientRect();
      scrolls ||= overflowY === 'auto';
      const isTooWide = inks.some((ink) => passesSides(ink, box));
      const isTooTall = !scrolls && inks.some((ink) => passesEnds(ink, box));
      if ((isTooWide && overflowX !== 'visible') || (isTooTall && overflowY !== 'visible')) return 'is cut';
      if (isHeld && (isTooWide || isTooTall)) return 'spills';
      // A ribbon or a badge may hang over the edge of what it marks.
      isHeld &&= position !== 'absolute' && position !== 'fixed';
    }
    if (inks.some((ink) => passesSides(ink, { left: 0, right: innerWidth }))) return 'is off the screen';
    const broken = [...node.data.matchAll(WORD)].find(
      ({ 0: word, index }) => linesOf(node, index, index + word.length).length > 1,
    );
    return broken && `breaks inside "${broken[0]}"`;
  }

  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!node.data.trim() || !isShown || ancestorsOf(element).some(isForScreenReaders)) continue;
    const name = `"${node.data.trim().slice(0, 40)}"`;
    texts.push({ node, name, inks: linesOf(node).map(inkOf), layer: ancestorsOf(element).find(isLayer) });
  }

  return texts.flatMap((text, index) => {
    const under = texts
      .slice(0, index)
      .find(
        ({ layer, inks }) => layer === text.layer && inks.some((a) => text.inks.some((b) => overlap(a, b))),
      );
    const fault = faultOf(text) ?? (under && `lies on ${under.name}`);
    return fault ? `${text.name} ${fault}` : [];
  });
}
