import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainClash } from '../../../../src/games/snake/modifiers/words.ts';
import {
  MODIFIERS,
  ALL_MODIFIER_NAMES,
  clashIn,
  clashesIn,
} from '../../../../src/games/snake/rules/modifiers.ts';

const FOLDER = 'src/games/snake/modifiers';

test('the table lists every folder, and each has a rule, a look and words', () => {
  const folders = readdirSync(FOLDER).filter((name) => !name.includes('.'));
  expect(folders.toSorted()).toEqual(ALL_MODIFIER_NAMES.toSorted());
  for (const name of folders)
    expect(readdirSync(`${FOLDER}/${name}`)).toEqual(
      expect.arrayContaining(['rule.ts', 'look.ts', 'words.ts']),
    );
});

test('no two modifiers declare the same kind of item', async () => {
  const rules = await Promise.all(ALL_MODIFIER_NAMES.map((name) => MODIFIERS[name].load()));
  // Two that share one rule share its table of items.
  const tables = new Set(rules.map(({ items = {} }) => items));
  const kinds = ['food', 'wall', ...[...tables].flatMap((items) => Object.keys(items))];
  expect(kinds).toEqual([...new Set(kinds)]);
});

test('a clash is found in either order, and explained', () => {
  expect(clashesIn(['peaceful', 'wrap', 'mines'])).toEqual([['mines', 'peaceful']]);
  expect(explainClash(clashIn(['mines', 'peaceful']))).toEqual([
    'Mines',
    'Peaceful',
    'in Peaceful a blast does nothing',
  ]);
});
