import { advanceHead, changeItem, dropTail, itemAt, removeItem } from '../../rules/board.ts';
import type { Crash, Game, Item, ItemOf } from '../../rules/game.ts';
import { type Cell, DOWN, type Direction, OUTSIDE, neighbour } from '../../rules/grid.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { type Snake, cellOf, cellsOf, entryOf, headCell } from '../../rules/snake.ts';
import { isSolidKind } from '../../rules/terrain.ts';
import type { ItemTable, Modifier } from '../rule.ts';

declare module '../../rules/game.ts' {
  interface Notes {
    /** Something has nothing under it, so the next step is a fall. */
    isFalling?: boolean;
  }
}

export const items = { thorns: { nature: 'harmful', isLit: true } } satisfies ItemTable;

const FALL_STEP_MS = 55;

type Crate = ItemOf<'crate'>;

/** The board is seen from the side. Snakes and crates fall, a row in each step, until they rest on something. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  start(game) {
    // A setup may place things in mid-air.
    while (!game.end && isAnythingLoose(game)) fall(game);
    // The first move is the player's, so an arrow that the head has fallen onto is used up.
    const under = itemAt(game, headCell(game.snakes[0]!));
    if (under?.kind === 'arrow') removeItem(game, under);
  },
  steer: (game) => (game.notes.isFalling ? [] : undefined),
  together(moves, game) {
    if (game.notes.isFalling) moves.length = 0;
  },
  collide: (_game, outcome, { item }) => (item?.kind === 'thorns' ? 'hazard' : outcome),
  blame(game, { snake }) {
    const thorns = thornsUnder(game, snake);
    if (thorns !== undefined) return { cause: 'thorns', cell: thorns };
    const lowest = looseThings(game).includes(snake) ? onLastRow(game, snake) : undefined;
    return lowest === undefined ? undefined : { cause: 'fall', cell: lowest };
  },
  afterStep(game) {
    game.stepMs = game.notes.isFalling ? FALL_STEP_MS : game.setup.stepMs;
    if (game.notes.isFalling) fall(game);
    game.notes.isFalling = !game.end && isAnythingLoose(game);
  },
};

const below = (game: Game, cell: Cell) => neighbour(game.setup, cell, DOWN);
const onLastRow = (game: Game, snake: Snake) => cellsOf(snake).find((cell) => below(game, cell) === OUTSIDE);
const thornsUnder = (game: Game, snake: Snake) =>
  cellsOf(snake).find((cell) => itemAt(game, cell)?.kind === 'thorns');

/** A snake falls through marks on the ground, an open exit and thorns. Anything else holds it up. */
const holdsSnake = (item: Item) =>
  isSolidKind(item) ||
  (ITEM_TRAITS[item.kind].nature === 'prize' && item.kind !== 'exit') ||
  item.kind === 'bridge';

/** Takes everything to be falling, then strikes off whatever rests on something that is not. */
function looseThings(game: Game): (Snake | Crate)[] {
  let loose: (Snake | Crate)[] = game.kinds.crate ? [...game.snakes, ...game.kinds.crate] : game.snakes;
  for (let before = Infinity; loose.length > 0 && loose.length < before;) {
    const falling = loose;
    before = falling.length;
    loose = falling.filter((thing) => !isHeld(game, thing, falling));
  }
  return loose;
}

const isAnythingLoose = (game: Game) => looseThings(game).length > 0;

function isHeld(game: Game, thing: Snake | Crate, falling: readonly (Snake | Item)[]): boolean {
  const isCrate = 'kind' in thing;
  const last = isCrate ? 0 : thing.head;
  for (let segment = isCrate ? 0 : thing.tail; segment <= last; segment++) {
    const under = below(game, isCrate ? thing.cell : cellOf(thing, segment));
    if (under === OUTSIDE) continue;
    if (game.bodies[under]! > 0 && !falling.includes(game.snakes[game.owners[under]!]!)) return true;
    const item = itemAt(game, under);
    if (item && !falling.includes(item) && (isCrate ? item.kind !== 'goal' : holdsSnake(item))) return true;
  }
  return false;
}

function fall(game: Game): void {
  const loose = looseThings(game);
  const snakes = loose.filter((thing) => 'ring' in thing);
  const offBoard = snakes.find((snake) => onLastRow(game, snake) !== undefined);
  if (offBoard) return crash(game, offBoard, 'wall');

  const bodies = snakes.map((snake) => liftBody(game, snake));
  for (const crate of loose.filter((thing) => 'kind' in thing).toSorted((a, b) => b.cell - a.cell))
    lowerCrate(game, crate);
  for (const [index, snake] of snakes.entries()) {
    for (const [cell, entry] of bodies[index]!) advanceHead(game, snake, below(game, cell), entry);
    game.events.push({ type: 'fell', seat: snake.seat });
    if (thornsUnder(game, snake) !== undefined) crash(game, snake, 'hazard');
  }
  if (snakes.some((snake) => itemAt(game, headCell(snake))?.kind === 'exit')) game.end ??= 'won';
}

/** Takes a body off the board, and gives its segments from the tail. Laid again, they keep their numbers. */
function liftBody(game: Game, snake: Snake): [Cell, Direction][] {
  const { tail } = snake;
  const segments: [Cell, Direction][] = [];
  for (; snake.tail <= snake.head; dropTail(game, snake))
    segments.push([cellOf(snake, snake.tail), entryOf(snake, snake.tail)]);
  [snake.tail, snake.head] = [tail, tail - 1];
  return segments;
}

function lowerCrate(game: Game, crate: Crate): void {
  const cell = below(game, crate.cell);
  const under = itemAt(game, cell);
  if (cell !== OUTSIDE && !under) return changeItem(game, crate, { ...crate, cell });
  removeItem(game, crate);
  if (under?.kind === 'goal') changeItem(game, under, { ...under, kind: 'food' });
}

function crash(game: Game, snake: Snake, cause: Crash): void {
  snake.alive = false;
  game.events.push({ type: 'crashed', seat: snake.seat });
  game.end ??= cause;
}
