/**
 * A board as text, with a space between cells. `#` is a wall, `.` is free, `o` is the body and `^>v<` the head.
 * `*` is a food, `E` the exit, `x` thorns, `=` a bridge and `↑→↓←` an arrow. `c` is a crate and `g` its goal. `k` opens `K` and
 * `j` opens `J`. Two of `p`, `q`, `s` or `t` are a portal. Whatever is or holds a food may be followed by its
 * number and by its guarded sides, from `urdl`; a numbered food needs no `*`.
 */
import type { Item, ItemKind } from '../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction } from '../rules/grid.ts';
import { ALL_MODIFIER_NAMES, MODIFIERS } from '../rules/modifiers.ts';
import type { Setup } from '../rules/setup.ts';

/** The modifiers that no item shows. */
export type Rule = 'gravity' | 'flip' | 'mirror' | 'wrap';

export const MOVE_LETTERS = 'urdl';

export const directionOfLetter = (letter: string) => MOVE_LETTERS.indexOf(letter) as Direction;

const HEADS = '^>v<';
const ARROWS = '↑→↓←';
const PAIRS = 'kjpq';
/** They are numbered only where they are drawn, so that released puzzles keep the numbers of their other foods. */
const MORE_PAIRS = 'st';
const KINDS: Partial<Record<string, ItemKind>> = {
  '*': 'food',
  p: 'food',
  q: 'food',
  s: 'food',
  t: 'food',
  K: 'chest',
  J: 'chest',
  g: 'goal',
  k: 'key',
  j: 'key',
  c: 'crate',
  E: 'exit',
  x: 'thorns',
  '=': 'bridge',
};

export const rowsOf = (picture: string) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));

export function setupOfRows(rows: readonly (readonly string[])[], rules: readonly Rule[] = []): Setup {
  const marks = rows.flat();
  const cellsMarked = (wanted?: string) => marks.flatMap((mark, cell) => (mark === wanted ? [cell] : []));
  const length = cellsMarked('o').length + 1;
  const pairs = PAIRS + (marks.some((mark) => MORE_PAIRS.includes(mark[0]!)) ? MORE_PAIRS : '');
  let servings = pairs.length;
  const servingOf = (sign: string) => (pairs.includes(sign) ? pairs.indexOf(sign) : servings++);
  return placedSetup({
    width: rows[0]!.length,
    height: rows.length,
    starts: DIRECTIONS.flatMap((heading) =>
      cellsMarked(HEADS[heading]).map((head) => ({ head, heading, length })),
    ),
    walls: cellsMarked('#'),
    mods: rules,
    placed: marks.flatMap((mark, cell) => itemOf(mark, cell, servingOf) ?? []),
  });
}

function itemOf(mark: string, cell: Cell, servingOf: (sign: string) => number): Item | undefined {
  if (ARROWS.includes(mark)) return { kind: 'arrow', cell, direction: ARROWS.indexOf(mark) as Direction };
  const [, sign = '*', number, sides] = /^(\D)?(\d+)?([urdl]+)?$/.exec(mark)!;
  const kind = KINDS[sign];
  if (!kind) return undefined;
  if (kind === 'exit' || kind === 'thorns' || kind === 'bridge') return { kind, cell };
  return {
    kind,
    cell,
    serving: kind === 'crate' ? 0 : servingOf(sign.toLowerCase()),
    ...(number && { number: Number(number) }),
    ...(sides && { guards: sides.split('').map(directionOfLetter) }),
  } as Item;
}

const STEP_MS = 130;

/** A puzzle's setup, with `mods` and whichever other modifiers its items need. */
export function placedSetup(
  board: Pick<Setup, 'width' | 'height' | 'starts' | 'walls' | 'mods'> & { placed: readonly Item[] },
): Setup {
  const { placed } = board;
  const foods = placed.filter((item) => item.kind === 'food');
  const needs = {
    tally: placed.some((item) => 'number' in item),
    shield: placed.some((item) => 'guards' in item),
    portal: new Set(foods.map(({ serving }) => serving)).size < foods.length,
  };
  const mods = ALL_MODIFIER_NAMES.filter(
    (name) =>
      name === 'placed' ||
      board.mods.includes(name) ||
      needs[name as keyof typeof needs] ||
      placed.some(({ kind }) => MODIFIERS[name].places?.includes(kind)),
  );
  // With more than one food at once, each key and chest shows the mark of its pair.
  const keys = placed.filter(({ kind }) => kind === 'key').length;
  return { ...board, mods, stepMs: STEP_MS, pace: 1, points: 1, foods: keys > 1 ? 2 : 1, goal: 0, seed: 0 };
}
