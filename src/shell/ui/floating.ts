/** Lays cards and notices over the page by measuring it, so that no screen size needs a rule of its own. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parts } from '../page-parts.ts';
import { page } from '../router.ts';
import {
  type Box,
  COST_OF_HIDING,
  type Obstacle,
  type Surroundings,
  bestPlace,
  centreOf,
  overlapArea,
} from './placement.ts';

/** What a game tells of its screen. Controls, and whatever is marked `data-keep-clear`, need no mention. */
export interface Playfield {
  /** What is drawn on the canvas just now. */
  obstacles(): Obstacle[];
  /** The point that cards keep near. */
  home(): Surroundings['home'];
}

const KEPT_CLEAR = 'button, input, select, textarea, a[href], [data-keep-clear]';
/** Controls that can be done without for a while. They are hidden whole, where a card needs their room. */
const GIVES_WAY = '[data-gives-way]';
const COST_OF = { narrowingToNothing: 5, givingWay: 24, scrolling: 400 };
/** The values of `data-compact`, from the roomiest. */
const FORMS = [
  { compact: undefined, cost: 0 },
  { compact: 'snug', cost: 1 },
  { compact: 'tight', cost: 3 },
];
const MARGIN_PX = 6;
const NARROWING_PX = 24;
const NARROWEST_PX = 72;

let playfield: Playfield | undefined;
const floating = new Set<HTMLElement>();

export const setPlayfield = (next: Playfield | undefined) => void (playfield = next);

/** Gives the ref of an element that is placed whenever it is rendered, and whenever the screen changes size. */
export function useFloating<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const element = ref.current!;
    floating.add(element);
    return () => {
      floating.delete(element);
      arrangeSoon();
    };
  }, []);
  useLayoutEffect(arrangeSoon);
  return ref;
}

let isDue = false;

/** Once all that is being rendered is on the page, and before it is painted. */
export function arrangeSoon(): void {
  if (!isDue) queueMicrotask(arrange);
  isDue = true;
}

const resizes = new ResizeObserver(arrangeSoon);
for (const part of [parts.game, parts.canvas]) resizes.observe(part);

const isShown = (element: Element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
const shown = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].filter(isShown);

function arrange(): void {
  isDue = false;
  for (const each of document.querySelectorAll(GIVES_WAY)) each.removeAttribute('data-gave-way');
  // In the order of the page, so cards choose before notices.
  const elements = floating.size > 0 ? shown('.floating') : [];
  if (elements.length === 0) return;
  const room = safeRoom();
  const shownPlayfield = page.peek() ? undefined : playfield;
  const home = shownPlayfield?.home() ?? { x: centreOf(room).x, y: room.y + room.height };
  const obstacles = shownPlayfield?.obstacles() ?? [];

  for (const element of elements) {
    // Nothing gives way to what only passes by.
    const mayHide = element.matches('[data-passing]') ? [] : shown(GIVES_WAY).map(withItsControls);
    const kept = shown(KEPT_CLEAR).filter(
      (each) => !each.closest('.floating, dialog') && !mayHide.some(({ group }) => group.contains(each)),
    );
    const place = fit(element, {
      room,
      home,
      obstacles: [
        ...obstacles,
        ...kept.map((each) => ({ box: each.getBoundingClientRect(), cost: COST_OF_HIDING.vital })),
        ...mayHide.map(({ box }) => ({ box, cost: COST_OF.givingWay, isAllOrNothing: true })),
      ],
    });
    obstacles.push({ box: place, cost: COST_OF_HIDING.vital });
    for (const { group, box } of mayHide) if (overlapArea(place, box) > 0) group.dataset.gaveWay = '';
  }
}

/** A group, and the box round it and its controls, which may reach outside it. */
function withItsControls(group: HTMLElement): { group: HTMLElement; box: Box } {
  const boxes = [group, ...group.querySelectorAll(KEPT_CLEAR)].map((each) => each.getBoundingClientRect());
  const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
  const width = Math.max(...boxes.map(({ right }) => right)) - x;
  return { group, box: { x, y, width, height: Math.max(...boxes.map(({ bottom }) => bottom)) - y } };
}

function safeRoom(): Box {
  const style = getComputedStyle(document.documentElement);
  const inset = (side: string) => Math.max(MARGIN_PX, parseFloat(style.getPropertyValue(`--${side}`)) || 0);
  const [x, y] = [inset('left'), inset('top')];
  const { width, height } = parts.game.getBoundingClientRect();
  return { x, y, width: width - x - inset('right'), height: height - y - inset('bottom') };
}

interface Shape {
  readonly compact: string | undefined;
  readonly maxWidthPx: number;
}

function takeShape(element: HTMLElement, { compact, maxWidthPx }: Shape): void {
  if (compact) element.dataset.compact = compact;
  else delete element.dataset.compact;
  element.style.maxWidth = `${maxWidthPx}px`;
}

/** Tries the element in each form, each narrower and narrower, and leaves it in the best shape and place. */
function fit(element: HTMLElement, around: Surroundings): Box {
  const { room } = around;
  const overflows = () => element.scrollWidth > element.clientWidth;
  let best = { shape: { compact: undefined, maxWidthPx: room.width } as Shape, place: room, cost: Infinity };
  Object.assign(element.style, { left: 0, maxHeight: `${room.height}px` });

  for (const { compact, cost: formCost } of FORMS) {
    if (formCost >= best.cost) break;
    takeShape(element, { compact, maxWidthPx: room.width });
    const widestPx = element.offsetWidth;
    for (let maxWidthPx = widestPx + 1; maxWidthPx >= NARROWEST_PX; maxWidthPx -= NARROWING_PX) {
      const shapeCost = formCost + COST_OF.narrowingToNothing * (1 - maxWidthPx / widestPx);
      if (shapeCost >= best.cost) break;
      const shape = { compact, maxWidthPx: Math.min(maxWidthPx, room.width) };
      takeShape(element, shape);
      if (maxWidthPx < widestPx && overflows()) break;
      const found = bestPlace({ width: element.offsetWidth, height: element.offsetHeight }, around);
      const scrollCost =
        overflows() || element.scrollHeight > element.clientHeight + 1 ? COST_OF.scrolling : 0;
      const cost = found.cost + shapeCost + scrollCost;
      if (cost < best.cost) best = { shape, place: found.place, cost };
    }
  }
  takeShape(element, best.shape);
  const { x, y } = best.place;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, maxHeight: `${room.y + room.height - y}px` });
  return best.place;
}
