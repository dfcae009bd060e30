/** Small random changes to a puzzle's picture. */
import { DIRECTIONS, DX, DY } from '../../src/games/snake/rules/grid.ts';
import type { Draw } from '../../src/games/snake/rules/random.ts';

export type Rows = string[][];
export const SYMMETRIES = ['none', 'across', 'turned'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

const HEADS = '^>v<';
const isItem = (mark: string) => !'#.o^>v<'.includes(mark);

function placesOf(rows: Rows, isWanted: (mark: string) => boolean): [number, number][] {
  return rows.flatMap((row, y) =>
    row.flatMap((mark, x): [number, number][] => (isWanted(mark) ? [[x, y]] : [])),
  );
}

const pick = <T>(draw: Draw, options: readonly T[]): T | undefined => options[draw(options.length || 1)];

export function toggleWall(rows: Rows, draw: Draw, symmetry: Symmetry): void {
  const [width, height] = [rows[0]!.length, rows.length];
  const [x, y] = [draw(width), draw(height)];
  const twin = { none: [x, y], across: [width - 1 - x, y], turned: [width - 1 - x, height - 1 - y] }[
    symmetry
  ];
  const mark = rows[y]![x] === '#' ? '.' : '#';
  for (const [column, row] of [[x, y], twin])
    if ('#.'.includes(rows[row!]![column!]!)) rows[row!]![column!] = mark;
}

/** Returns whether there was room. */
export function placeSnake(rows: Rows, draw: Draw, length: number): boolean {
  const old = placesOf(rows, (mark) => `o${HEADS}`.includes(mark));
  const [x, y, heading] = [draw(rows[0]!.length), draw(rows.length), draw(4)];
  const cells = Array.from(
    { length },
    (_, back) => [x - DX[heading]! * back, y - DY[heading]! * back] as const,
  );
  if (cells.some(([column, row]) => !`.o${HEADS}`.includes(rows[row]?.[column] ?? '#'))) return false;
  for (const [column, row] of old) rows[row]![column] = '.';
  for (const [back, [column, row]] of cells.entries())
    rows[row]![column] = back === 0 ? HEADS[heading]! : 'o';
  return true;
}

export function placeItem(rows: Rows, draw: Draw, mark: string): void {
  const [x, y] = pick(
    draw,
    placesOf(rows, (each) => each === '.'),
  )!;
  rows[y]![x] = mark;
}

function moveItem(rows: Rows, draw: Draw): void {
  const [x, y] = pick(draw, placesOf(rows, isItem))!;
  const reach = pick(draw, [1, 1, 2, 16])!;
  const targets = placesOf(rows, (mark) => mark === '.' || isItem(mark)).filter(
    ([toX, toY]) => Math.abs(toX - x) + Math.abs(toY - y) <= reach,
  );
  const [toX, toY] = pick(draw, targets)!;
  [rows[y]![x], rows[toY]![toX]] = [rows[toY]![toX]!, rows[y]![x]!];
}

/** Points an arrow, or a guard, another way. */
function turnItem(rows: Rows, draw: Draw): void {
  const [x, y] =
    pick(
      draw,
      placesOf(rows, (mark) => /[↑→↓←urdl]$/.test(mark)),
    ) ?? [];
  if (x === undefined) return moveItem(rows, draw);
  const sides = 'urdl'.repeat(2).slice(draw(4));
  rows[y!]![x] = rows[y!]![x]!.replace(/[↑→↓←]/, '↑→↓←'[draw(4)]!).replace(/[urdl]+$/, (old) =>
    sides.slice(0, old.length),
  );
}

export function mutated(before: Rows, draw: Draw, symmetry: Symmetry): Rows {
  const rows = before.map((row) => [...row]);
  const length = placesOf(rows, (mark) => mark === 'o').length + 1;
  do {
    const roll = draw(20);
    if (roll < 9) toggleWall(rows, draw, symmetry);
    else if (roll < 16) moveItem(rows, draw);
    else if (roll < 18) turnItem(rows, draw);
    else for (let tries = 0; tries < 20 && !placeSnake(rows, draw, length);) tries++;
  } while (draw(3) === 0);
  return rows;
}

/** How far the walls are from a shape that looks meant: their ragged corners and, seen from the side, overhangs. */
export function raggedness(rows: Rows, isSideOn: boolean): number {
  const isWall = (x: number, y: number) => (rows[y]?.[x] === undefined ? !isSideOn : rows[y]![x] === '#');
  let total = 0;
  for (let y = 0; y <= rows.length; y++) {
    for (let x = 0; x <= rows[0]!.length; x++) {
      const [a, b, c, d] = [isWall(x - 1, y - 1), isWall(x, y - 1), isWall(x - 1, y), isWall(x, y)];
      if ([a, b, c, d].filter(Boolean).length % 2 === 1) total++;
      else if (a === d && b === c && a !== b) total += 4;
      if (isSideOn && b && !d && y < rows.length) total++;
    }
  }
  return total;
}

/** Walls up any hollow that holds nothing and leads nowhere. */
export function filled(rows: Rows): Rows {
  const result = rows.map((row) => row.map(() => '#'));
  const places = placesOf(rows, (mark) => !'#.'.includes(mark));
  for (const [x, y] of places) {
    if ((rows[y]?.[x] ?? '#') === '#' || result[y]![x] !== '#') continue;
    result[y]![x] = rows[y]![x]!;
    places.push(...DIRECTIONS.map((way): [number, number] => [x + DX[way], y + DY[way]]));
  }
  return result;
}
