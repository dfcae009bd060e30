import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { edited, historyOf, undone } from '../../../../src/games/snake/editor/draft/draft-history.ts';
import { cleared, resized } from '../../../../src/games/snake/editor/draft/draft-paper.ts';
import { levelOf } from '../../../../src/games/snake/editor/draft/draft.ts';
import { problemsOf } from '../../../../src/games/snake/editor/draft/level-check.ts';
import { addWalls } from '../../../../src/games/snake/editor/draft/level-edits.ts';
import { PIECES, drawPiece, drawSnake } from '../../../../src/games/snake/editor/puzzle/pieces.ts';
import { asLevel, asPuzzle, blankPuzzle } from '../../../../src/games/snake/editor/puzzle/puzzle-draft.ts';
import {
  RULES,
  removeItems,
  rulesIn,
  withItems,
  withRule,
} from '../../../../src/games/snake/editor/puzzle/puzzle-edits.ts';
import { readLevelCode, writeLevelCode } from '../../../../src/games/snake/editor/storage/level-code.ts';
import { historySchema } from '../../../../src/games/snake/editor/storage/level-schema.ts';
import { achievementsOf } from '../../../../src/games/snake/puzzles/achievements.ts';
import { PACKED_PUZZLES } from '../../../../src/games/snake/puzzles/packs/packs.ts';
import { DRAWN } from '../../../../src/games/snake/puzzles/storage/seals.ts';
import { DIRECTIONS, neighbour } from '../../../../src/games/snake/rules/grid.ts';
import { cellsOfStart, setupKey } from '../../../../src/games/snake/rules/setup.ts';
import { rowsOf, setupOfRows } from '../../../../src/games/snake/setups/picture.ts';
import { readAddress } from '../../../../src/shell/links/address.ts';
import fixtures from '../../../fixtures/v2/drawn-puzzles.json';
import '../../../support/boards.ts';

/** Rows are parted by `/`, and filled out to a board of 5×5. */
function drawn(picture, rules) {
  const rows = rowsOf(picture.replaceAll('/', '\n'));
  return setupOfRows(
    [0, 1, 2, 3, 4].map((y) => [0, 1, 2, 3, 4].map((x) => rows[y]?.[x] ?? '.')),
    rules,
  );
}
const throughLink = async (setup) =>
  (await readLevelCode(await writeLevelCode(levelOf({ name: 'x', setup })))).setup;

test.each(fixtures)('the pinned link of $level.name still opens', async ({ link, level }) => {
  expect(await readLevelCode(readAddress(link).rest)).toEqual(level);
});

/** A serving's number means nothing but which items share it. */
const meaningOf = ({ placed, ...rest }) => ({
  ...rest,
  placed: placed.map(({ serving, guards = [], ...item }) => ({
    ...item,
    guards: DIRECTIONS.filter((side) => guards.includes(side)),
    pair:
      item.kind !== 'crate' &&
      placed.findIndex((other) => other.kind !== 'crate' && other.serving === serving),
  })),
});

/** Draws a puzzle again, with nothing but the tools. */
function redrawn(wanted) {
  const { width, height, placed } = wanted;
  const body = cellsOfStart(wanted, wanted.starts[0]);
  let setup = addWalls(resized(blankPuzzle(), { width, height }).setup, wanted.walls);
  setup = drawSnake(setup, body[0], body.at(-1));
  const use = (piece, from, to = from) => (setup = drawPiece(setup, piece, from, to));
  const at = (cell) => setup.placed.find((item) => item.cell === cell);
  const tapUntil = (piece, cell, isRight) => {
    for (let taps = 0; taps < 25 && !isRight(at(cell)); taps++) use(piece, cell);
  };
  for (const item of placed) {
    const { kind, cell, serving } = item;
    const first = placed.find((other) => other.kind !== 'crate' && other.serving === serving);
    if (kind === 'food' && first !== item) {
      setup = removeItems(setup, [first.cell]);
      use('portal', first.cell, cell);
    } else use(kind, cell);
    if (kind === 'arrow') tapUntil(kind, cell, ({ direction }) => direction === item.direction);
    if (kind !== 'key' && kind !== 'chest') continue;
    const sharers = (items, of) =>
      items
        .filter((other) => other.cell < cell && other.serving === of)
        .map((other) => other.cell)
        .join();
    tapUntil(kind, cell, (mine) => sharers(setup.placed, mine.serving) === sharers(placed, serving));
  }
  for (const { cell, number, guards = [] } of placed.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))) {
    tapUntil('number', cell, (mine) => mine.number === number);
    for (const side of guards) use('guard', cell, neighbour(wanted, cell, side));
  }
  return rulesIn(wanted.mods).reduce((before, rule) => withRule(before, rule, true), setup);
}

test.each(PACKED_PUZZLES)(
  'puzzle $number can be drawn, has no problem, and survives its link',
  async ({ setup }) => {
    const copy = redrawn(setup);
    expect(meaningOf(copy)).toEqual(meaningOf(setup));
    expect(problemsOf(copy)).toEqual([]);
    expect(setupKey(await throughLink(copy))).toBe(setupKey(copy));
  },
);

test('any edits can be stored, and undone', async () => {
  const [cell, side] = [fc.nat(255), fc.integer({ min: 5, max: 16 })];
  const onSetup = (change) => (draft) => ({ ...draft, setup: change(draft.setup) });
  const stroke = (use, from, to) =>
    onSetup((setup) => use(setup, ...[from, to ?? from].map((at) => at % (setup.width * setup.height))));
  const ends = [cell, fc.option(cell)];
  const edit = fc.oneof(
    {
      weight: 12,
      arbitrary: fc
        .tuple(fc.constantFrom(...PIECES), ...ends)
        .map(([piece, ...at]) => stroke((setup, ...cells) => drawPiece(setup, piece, ...cells), ...at)),
    },
    fc.tuple(...ends).map((at) => stroke(drawSnake, ...at)),
    fc
      .tuple(...ends)
      .map((at) => stroke((setup, ...cells) => addWalls(removeItems(setup, cells), cells), ...at)),
    fc.record({ width: side, height: side }).map((size) => (draft) => resized(draft, size)),
    fc
      .tuple(fc.constantFrom(...RULES), fc.boolean())
      .map((rule) => onSetup((setup) => (setup.placed ? withRule(setup, ...rule) : setup))),
    fc.constantFrom(asPuzzle, asPuzzle, cleared, (draft) => asLevel(draft, 1)),
  );
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), (edits) => {
      let history = historyOf(blankPuzzle());
      for (const change of edits) {
        const next = edited(history, change);
        expect(next === history ? history.present : undone(next).present).toEqual(history.present);
        problemsOf((history = next).present.setup);
      }
      expect(v.is(historySchema, history)).toBe(true);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('a twenty-fifth item is not placed', () => {
  let { setup } = blankPuzzle();
  for (let cell = 0; cell < 30; cell++) setup = drawPiece(setup, 'food', cell, cell);
  expect(new Set(setup.placed.map(({ serving }) => serving)).size).toBe(24);
  expect(setup.placed).toHaveLength(24);
});

test('the seal of a drawn puzzle earns no achievement', () => {
  const earnedBy = (key) => achievementsOf(new Map([[key, { isGold: true }]]));
  expect([earnedBy(`${DRAWN}[]`), earnedBy('garden/any')]).toEqual([[], ['firstSeal']]);
});

const PLAIN = drawn('o > . *');
const foods = (count) =>
  Array.from({ length: count }, (_, at) => ({ kind: 'food', cell: 5 + at, serving: at }));

test.each([
  ['falling off the board', drawn('o > . *', ['gravity'])],
  ['falling onto thorns', drawn('o > . */./x')],
  ['twin starts by falling', drawn('o > . */#', ['mirror', 'gravity'])],
  ['falls into the gate', drawn('o >/. E', ['gravity'])],
  ['twin would start on an item', drawn('o >/./././. . . *', ['mirror'])],
  ['twin would start on a wall', drawn('o > */./././. . . #', ['mirror'])],
  ['snake starts on an item', withItems(PLAIN, [{ kind: 'exit', cell: 0 }])],
  ['Nothing to win', drawn('o > k')],
  ['chest has no key', drawn('o > k J')],
  ['more goals than crates', drawn('o > c g g')],
  ['Keys and Crates do not go together', drawn('o > k K/c g')],
  ['Gravity needs placed items', { ...asLevel({ setup: PLAIN }, 1).setup, mods: ['gravity'] }],
  ['Dark does not work with placed items', { ...PLAIN, mods: ['placed', 'dark'] }],
  ['is 17×5', { ...PLAIN, width: 17 }],
  ['is 5×4', { ...PLAIN, height: 4 }],
  ['has 26 items', { ...PLAIN, height: 9, placed: foods(26) }],
  ['altered', { ...PLAIN, goal: 1 }],
  ['altered', { ...PLAIN, pace: 0.5 }],
  ['altered', { ...PLAIN, placed: [{ kind: 'mine', cell: 9 }] }],
  ['altered', { ...PLAIN, placed: [{ kind: 'exit', cell: 25 }] }],
  ['altered', { ...PLAIN, placed: [...PLAIN.placed, { kind: 'bridge', cell: 9 }] }],
])('a link is refused with “%s”', async (reason, setup) => {
  await expect(throughLink(setup)).rejects.toThrow(reason);
});
