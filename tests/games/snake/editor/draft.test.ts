import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited, historyOf, redone, undone } from '../../../../src/games/snake/editor/draft/draft-history.ts';
import { cleared, resized } from '../../../../src/games/snake/editor/draft/draft-paper.ts';
import { blankDraft, levelOf } from '../../../../src/games/snake/editor/draft/draft.ts';
import { problemsOf } from '../../../../src/games/snake/editor/draft/level-check.ts';
import {
  addWalls,
  cellsBetween,
  placeStart,
  resize,
  turnStart,
  withReflections,
} from '../../../../src/games/snake/editor/draft/level-edits.ts';
import { groundOf } from '../../../../src/games/snake/editor/draft/level-ground.ts';
import { clipName, freeName, typedName } from '../../../../src/games/snake/editor/draft/level-name.ts';
import { estimateSteps } from '../../../../src/games/snake/editor/draft/level-stars.ts';
import { DIRECTIONS } from '../../../../src/games/snake/rules/grid.ts';
import { loadModifiers } from '../../../../src/games/snake/rules/modifiers.ts';
import { cellsOfStart } from '../../../../src/games/snake/rules/setup.ts';
import { cellsOf } from '../../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { adjacent, isOpen } from '../../../../src/games/snake/rules/terrain.ts';
import { OPEN, UNPLAYABLE, drawn } from '../../../support/levels.ts';

const walling = (cells) => (draft) => ({ ...draft, setup: addWalls(draft.setup, cells) });
const sizing = (width, height) => (draft) => resized(draft, { width, height });

test.each(UNPLAYABLE)('problem %# is named and placed', (setup, reason, cells) => {
  expect(problemsOf(setup)[0]).toMatchObject({ reason: expect.stringContaining(reason), cells });
});

test('Wrap opens the edges, both to the start and to a walled corner', () => {
  expect(problemsOf(drawn('....> ..... ..... ...## ..#..', { mods: ['wrap'] }))).toEqual([]);
});

test('the check sees the board that the rules make', async () => {
  const setup = drawn('.>..... ...#... ....... ....... .......', { mods: ['wrap', 'mirror'] });
  await loadModifiers(setup.mods);
  const [game, ground] = [startGame(setup), groundOf(setup)];
  expect(ground.starts.map((start) => cellsOfStart(setup, start).toReversed())).toEqual(
    game.snakes.map(cellsOf),
  );
  for (const cell of ground.isWall.keys()) {
    expect(!ground.isWall[cell]).toBe(isOpen(game, cell));
    for (const way of DIRECTIONS) expect(ground.beside(cell, way)).toBe(adjacent(game, cell, way));
  }
});

test('a quick stroke leaves no gaps, and is reflected in each fold', () => {
  const setup = drawn(OPEN);
  expect(cellsBetween(setup, 0, 18)).toEqual([0, 6, 12, 18]);
  expect(withReflections(setup, [1], 'across')).toEqual([1, 3]);
  expect(withReflections(setup, [1], 'down')).toEqual([1, 21]);
  expect(withReflections(setup, [1], 'both')).toEqual([1, 21, 3, 23]);
});

test('no edit takes any of the snake off the board', async () => {
  const side = fc.integer({ min: 5, max: 12 });
  const edit = fc.oneof(
    fc.constant(turnStart),
    fc.nat().map((at) => (setup) => placeStart(setup, at % (setup.width * setup.height))),
    fc.record({ width: side, height: side }).map((size) => (setup) => resize(setup, size)),
  );
  await fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const setup = edits.reduce((before, change) => change(before), blankDraft(1).setup);
      const cells = cellsOfStart(setup, setup.starts[0]);
      expect(cells.filter((cell) => cell >= 0 && cell < setup.width * setup.height)).toHaveLength(3);
    }),
  );
});

test('a gesture is one step to undo, and undoing brings back the best test', () => {
  const first = { ...blankDraft(1), bestSteps: 50 };
  let history = historyOf(first);
  for (const cells of [[1], [1, 2]]) history = edited(history, walling(cells), 'stroke');
  expect(history.present.bestSteps).toBeUndefined();
  expect(undone(history).present).toEqual(first);
  expect(redone(undone(history)).present.setup.walls).toEqual([1, 2]);
});

test('a board that shrinks and later grows has its walls again, unless it was cleared', () => {
  const edits = [walling([19, 119]), sizing(10, 5), walling([0]), sizing(5, 5)];
  const small = edits.reduce((history, edit) => edited(history, edit), historyOf(blankDraft(1)));
  expect(small.present.setup.walls).toEqual([0]);
  expect(edited(small, sizing(11, 12)).present.setup.walls).toEqual([0, 20, 130]);
  expect(edited(edited(small, cleared), sizing(11, 12)).present.setup.walls).toEqual([]);
});

test('undo passes back through every draft, and redo forward again', async () => {
  const side = fc.integer({ min: 5, max: 64 });
  const edit = fc.oneof(
    fc.constant(cleared),
    fc.array(fc.nat(24)).map(walling),
    fc.tuple(side, side).map(([width, height]) => sizing(width, height)),
  );
  await fc.assert(
    fc.property(fc.array(edit), (edits) => {
      let history = historyOf(blankDraft(1));
      const drafts = [];
      for (const change of edits) {
        drafts[history.past.length] = history.present;
        history = edited(history, change);
      }
      drafts[history.past.length] = history.present;
      for (const move of [undone, redone].flatMap((way) => edits.map(() => way))) {
        history = move(history);
        expect(history.present).toEqual(drafts[history.past.length]);
      }
    }),
  );
});

test('stars come from the best test, or else from the length of the paths', () => {
  expect(levelOf({ ...blankDraft(1), bestSteps: 100, starSteps: [5, 6] }).starSteps).toEqual([110, 151]);
  const winding = drawn('.>... ####. ..... .#### .....', { goal: 10 });
  expect(estimateSteps(winding)).toBeGreaterThan(1.5 * estimateSteps(drawn(OPEN, { goal: 10 })));
});

test.each(['a', '蛇', 'e\u0301', '🇬🇧', '👨‍👩‍👧‍👦'])('a name holds forty of %s', (character) => {
  expect(clipName(character.repeat(41))).toBe(character.repeat(40));
});

test('what is typed or pasted into a full name gives way, and not its end', () => {
  const end = `${'蛇'.repeat(36)}🇬🇧`;
  expect(typedName(`abcX${end}`, 4)).toEqual({ name: `abc${end}`, caret: 3 });
  expect(typedName(`aW\nYZ${end}`, 5)).toEqual({ name: `aW ${end}`, caret: 3 });
});

test('a copy takes the first free name that fits', () => {
  expect(freeName('Gate', ['Moon'])).toBe('Gate');
  expect(freeName('Gate (2)', ['Gate', 'Gate (2)'])).toBe('Gate (3)');
  expect(freeName('a'.repeat(40), ['a'.repeat(40)])).toBe(`${'a'.repeat(36)} (2)`);
});
