import { type Control, presses } from './controls.ts';

const buttonAround = (element: Element | null) =>
  element?.closest<HTMLElement>('[data-control]') ?? undefined;
const press = (button: HTMLElement) =>
  presses.emit({ control: button.dataset.control as Control, source: 'buttons' });

/** On-screen buttons that answer on touch-down, and again when a thumb slides from one to the next. */
export function listenToButtons(pad: HTMLElement, signal?: AbortSignal): void {
  const held = new Map<number, HTMLElement | undefined>();

  function slide({ pointerId, clientX, clientY }: PointerEvent): void {
    const button = buttonAround(document.elementFromPoint(clientX, clientY));
    if (!button || button === held.get(pointerId)) return;
    held.get(pointerId)?.classList.remove('held');
    held.set(pointerId, button);
    button.classList.add('held');
    press(button);
  }

  function lift({ pointerId }: PointerEvent): void {
    held.get(pointerId)?.classList.remove('held');
    held.delete(pointerId);
  }

  pad.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    held.set(event.pointerId, undefined);
    slide(event);
  });
  addEventListener('pointermove', (event) => held.has(event.pointerId) && slide(event), { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });

  // A keyboard or a screen reader clicks with no pointer.
  pad.addEventListener('click', (event) => {
    const button = buttonAround(event.target as Element);
    if (button && event.detail === 0) press(button);
  });
}
