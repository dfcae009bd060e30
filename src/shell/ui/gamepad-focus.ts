/** Lets a gamepad work every menu and card, by moving the focus and pressing what has it. */
import type { Control } from '../../platform/input/controls.ts';
import { navigate } from '../router.ts';

const FOCUSABLE = ':is(button, input, select, textarea, a[href], [tabindex="0"]):not(:disabled, [inert] *)';
const MOVES: Partial<Record<Control, readonly [x: number, y: number, key: string]>> = {
  up: [0, -1, 'ArrowUp'],
  right: [1, 0, 'ArrowRight'],
  down: [0, 1, 'ArrowDown'],
  left: [-1, 0, 'ArrowLeft'],
};
/** How much more a step sideways counts against a candidate than a step ahead. */
const SIDEWAYS_COST = 3;

const find = (selector: string) => document.querySelector<HTMLElement>(selector);
const focused = () => document.activeElement as HTMLElement;

/** Returns whether a menu or a card took the press. */
export function offerToMenus(control: Control): boolean {
  document.documentElement.dataset.gamepad = '';
  const menu =
    find('dialog[open]') ??
    find('.page') ??
    focused().closest<HTMLElement>('.card') ??
    (MOVES[control] && find('.card[data-modal]'));
  if (control === 'menu') navigate('#/menu');
  else if (menu) work(menu, control);
  // A card over a live game leaves the d-pad to the game, until Back moves onto it.
  else if (control === 'back') find(`.card ${FOCUSABLE}`)?.focus();
  else return false;
  return true;
}

function work(menu: HTMLElement, control: Control): void {
  const move = MOVES[control];
  const current = menu.contains(focused()) && focused().matches(FOCUSABLE) ? focused() : undefined;
  if (control === 'back') return leave(menu);
  if (!current)
    return (
      menu.querySelector<HTMLElement>(`.main${FOCUSABLE}`) ?? menu.querySelector<HTMLElement>(FOCUSABLE)
    )?.focus();
  if (control === 'confirm' || control === 'action') {
    if (!takesKey(current, ' ', 'Space')) current.click();
  } else if (move && !takesKey(current, move[2]) && !adjust(current, move[0])) {
    nextFrom(current, menu, move[0], move[1])?.focus();
  }
}

function leave(menu: HTMLElement): void {
  if (menu instanceof HTMLDialogElement) menu.close();
  else if (menu.matches('.card') || focused().matches('[tabindex="0"]')) focused().blur();
  else menu.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
}

/** An element that handles keys itself is sent them. */
function takesKey(element: HTMLElement, key: string, code = key): boolean {
  return (
    element.matches('[tabindex="0"]') &&
    !element.dispatchEvent(new KeyboardEvent('keydown', { key, code, cancelable: true }))
  );
}

function adjust(element: HTMLElement, by: number): boolean {
  if (by === 0) return false;
  if (element instanceof HTMLSelectElement)
    element.selectedIndex = Math.max(0, Math.min(element.length - 1, element.selectedIndex + by));
  else if (element instanceof HTMLInputElement && element.type === 'range')
    element.stepUp(by * Math.ceil(Number(element.max) / 100));
  else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** The nearest control that way. Where there is none, the next in reading order, so that all can be reached. */
function nextFrom(current: HTMLElement, menu: HTMLElement, x: number, y: number): HTMLElement | undefined {
  const all = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0,
  );
  const from = current.getBoundingClientRect();
  const costOf = (element: HTMLElement) => {
    const to = element.getBoundingClientRect();
    const [gapX, gapY] = [
      Math.max(to.left - from.right, from.left - to.right, 0),
      Math.max(to.top - from.bottom, from.top - to.bottom, 0),
    ];
    const ahead =
      x * (to.x + to.width / 2 - from.x - from.width / 2) +
      y * (to.y + to.height / 2 - from.y - from.height / 2);
    const isThatWay = ahead > (x ? from.width : from.height) / 2 && (y !== 0 || gapY === 0);
    return isThatWay ? ahead + SIDEWAYS_COST * (x ? gapY : gapX) : Infinity;
  };
  // A fixed header or footer must not come between the rows of a list that scrolls under it.
  const peers = all.filter((element) => element.closest('.scroller') === current.closest('.scroller'));
  const [nearest] = peers
    .filter((element) => costOf(element) < Infinity)
    .toSorted((a, b) => costOf(a) - costOf(b));
  return nearest ?? all.at((all.indexOf(current) + x + y) % all.length);
}
