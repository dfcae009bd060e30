/** A browser makes no click of a tap while another finger is down, as one nearly always is in a duel. */
export function clickAmongFingers(surface: HTMLElement): void {
  let isCrowded = false;
  surface.addEventListener('touchstart', ({ touches }) => (isCrowded = touches.length > 1), {
    passive: true,
  });
  surface.addEventListener('touchend', (event) => {
    for (const touch of isCrowded ? event.changedTouches : []) {
      const button = (touch.target as Element).closest<HTMLElement>('button:not([data-control])');
      if (!button?.contains(document.elementFromPoint(touch.clientX, touch.clientY))) continue;
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  });
}
