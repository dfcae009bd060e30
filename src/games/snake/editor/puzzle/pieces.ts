/** What a tap or a drag does with each of a puzzle's tools. */
import type { Food, Item } from '../../rules/game.ts';
import { type Cell, DOWN, type Direction, LEFT, RIGHT, type Size, UP } from '../../rules/grid.ts';
import { DX, columnOf, distance, rowOf, turned } from '../../rules/grid.ts';
import { type Setup, cellsOfStart } from '../../rules/setup.ts';
import { MOST_PLACED } from '../../storage/setup-schema.ts';
import { nearestCell, placeStart, turnStart } from '../draft/level-edits.ts';
import { groundOf, openCellsOf } from '../draft/level-ground.ts';
import { withItems } from './puzzle-edits.ts';

export const PIECES = [
  'food',
  'exit',
  'number',
  'guard',
  'key',
  'chest',
  'crate',
  'goal',
  'portal',
  'arrow',
  'bridge',
  'thorns',
] as const;
export type Piece = (typeof PIECES)[number];

export const isPiece = (tool: string): tool is Piece => PIECES.some((piece) => piece === tool);

/** A food, or what will become one. */
export type Meal = Item & Omit<Food, 'kind'>;
export const isMeal = (item?: Item): item is Meal => ['food', 'chest', 'goal'].includes(item?.kind ?? '');

export const isPortal = (item: Item, items: readonly Item[]) =>
  item.kind === 'food' &&
  items.some((other) => other !== item && other.kind === 'food' && other.serving === item.serving);

export const hasRoomFor = (piece: Piece, items: readonly Item[]) =>
  items.length + (piece === 'portal' ? 2 : 1) <= MOST_PLACED;

const SERVINGS = Array.from({ length: MOST_PLACED + 1 }, (_, serving) => serving);

/** Crates are all alike, so theirs do not count. */
const servingsOf = (items: readonly Item[], kinds = ['food', 'chest', 'goal', 'key']) =>
  items.flatMap((item) => (kinds.includes(item.kind) && 'serving' in item ? [item.serving] : []));

/** Pairs take the first of these and lone foods the last, so that each pair has a mark of its own. */
const freeServings = (items: readonly Item[]) => SERVINGS.filter((each) => !servingsOf(items).includes(each));

/** The way of a stroke, along its longer side. */
function wayBetween(size: Size, from: Cell, to: Cell): Direction {
  const [dx, dy] = [columnOf(size, to) - columnOf(size, from), rowOf(size, to) - rowOf(size, from)];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? LEFT : RIGHT;
  return dy < 0 ? UP : DOWN;
}

/** A tap moves the head, or turns it. A drag draws the snake from its tail. */
export function drawSnake(setup: Setup, from: Cell, to: Cell): Setup {
  if (from === to) return to === setup.starts[0]!.head ? turnStart(setup) : placeStart(setup, to);
  const heading = wayBetween(setup, from, to);
  const [column, row] = DX[heading] ? [to, from] : [from, to];
  const head = nearestCell(setup, columnOf(setup, column), rowOf(setup, row));
  return { ...setup, starts: [{ head, heading, length: distance(setup, from, head) + 1 }] };
}

/** Changes nothing if that would make too many items. */
export function drawPiece(setup: Setup, piece: Piece, from: Cell, to: Cell): Setup {
  const before = setup.placed;
  if (!before) return setup;
  const held = before.find(({ cell }) => cell === from);
  const others = before.filter((item) => item !== held);
  const laid = itemsLaid({ setup, piece, from, to, held, others });
  const items = [...others.filter(({ cell }) => !laid.some((item) => item.cell === cell)), ...laid];
  return items.length > MOST_PLACED ? setup : withItems(setup, items);
}

interface Stroke {
  readonly setup: Setup;
  readonly piece: Piece;
  readonly from: Cell;
  readonly to: Cell;
  /** The item on which it began, and the rest. */
  readonly held?: Item;
  readonly others: readonly Item[];
}

/** What takes the place of the held item. */
function itemsLaid(stroke: Stroke): Item[] {
  const { setup, piece, from, to, held, others } = stroke;
  const way = from === to ? undefined : wayBetween(setup, from, to);
  const free = freeServings(others);
  const food: Meal = { kind: 'food', cell: piece === 'guard' ? from : to, serving: free.at(-1)! };
  if (piece === 'guard') return [guarded(isMeal(held) ? held : food, way)];
  if (held && way !== undefined) return [{ ...held, cell: to }];

  switch (piece) {
    case 'food':
      return [food];
    case 'goal':
      return [{ ...food, kind: 'goal' }];
    case 'number':
      return [numbered(isMeal(held) ? held : food, others)];
    case 'key':
    case 'chest':
      return [{ kind: piece, cell: to, serving: lockFor(piece, stroke) }];
    case 'crate':
      return [{ kind: piece, cell: to, serving: 0 }];
    case 'portal':
      if (held && isPortal(held, [held, ...others])) return [held];
      return [from, way === undefined ? farEnd(setup, from) : to].flatMap((cell) =>
        cell === undefined ? [] : [{ kind: 'food', cell, serving: free[0]! }],
      );
    case 'arrow':
      return [
        {
          kind: piece,
          cell: from,
          direction: way ?? (held?.kind === piece ? turned(held.direction, 1) : RIGHT),
        },
      ];
    case 'exit':
    case 'bridge':
    case 'thorns':
      return [{ kind: piece, cell: to }];
  }
}

/** The fields keep the schema's order, since a setup's key depends on it. */
function marked(meal: Meal, marks: Pick<Meal, 'number' | 'guards'>): Item {
  const { kind, cell, serving, number, guards } = { ...meal, ...marks };
  return { kind, cell, serving, ...(number && { number }), ...(guards?.length && { guards }) } as Item;
}

/** The next number, or that of its portal's other end. Each further tap counts down, to none. */
function numbered(meal: Meal, others: readonly Item[]): Item {
  const meals = others.filter(isMeal);
  const last = Math.max(0, ...meals.map(({ number = 0 }) => number));
  const next =
    meals.find(({ serving }) => serving === meal.serving)?.number ?? Math.min(last + 1, MOST_PLACED);
  return marked(meal, { number: meal.number ? meal.number - 1 : next });
}

/** A drag puts a guard on that side, or takes it off. A tap turns them all. */
function guarded(meal: Meal, side?: Direction): Item {
  const { guards = [] } = meal;
  const turnedOn = guards.length > 0 ? guards.map((each) => turned(each, 1)) : [UP as Direction];
  const others = guards.filter((each) => each !== side);
  const sides = side === undefined ? turnedOn : guards.includes(side) ? others : [...others, side];
  return marked(meal, { guards: [...new Set(sides)].toSorted((a, b) => a - b) });
}

/** A new key suits a chest that has none, and the other way about. A tap on one moves it on to the next pair. */
function lockFor(kind: 'key' | 'chest', { held, others }: Stroke): number {
  const [own, fresh] = [servingsOf(others, [kind]), freeServings(others)[0]!];
  const partners = servingsOf(others, [kind === 'key' ? 'chest' : 'key']);
  if (held?.kind !== kind) return partners.find((serving) => !own.includes(serving)) ?? fresh;
  const choices = [...own, ...partners, fresh].toSorted((a, b) => a - b);
  return choices.find((serving) => serving > held.serving) ?? choices[0]!;
}

/** The free cell nearest to the one opposite. */
function farEnd(setup: Setup, from: Cell): Cell | undefined {
  const ground = groundOf(setup);
  const opposite = ground.isWall.length - 1 - from;
  const bodies = ground.starts.flatMap((start) => cellsOfStart(setup, start));
  const taken = [from, ...bodies, ...setup.placed!.map(({ cell }) => cell)];
  return openCellsOf(ground)
    .filter((cell) => !taken.includes(cell))
    .toSorted((a, b) => distance(setup, a, opposite) - distance(setup, b, opposite))[0];
}
