import { expect, test } from 'vitest';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import { tuneOf } from '../../../../src/games/brawler/view/sounds.ts';

const begin = (stage) => beginBrawl({ stage, hero: 'huang', difficulty: 'normal', seed: 1 });

test('each stage has a tune of its own, until a boss comes', () => {
  const brawls = ['1', '2', '3'].map(begin);
  expect(brawls.map(tuneOf)).toEqual(['camp', 'pass', 'summit']);
  for (const { fighters } of brawls) fighters.push({ ...fighters[0], team: 'enemy', rank: 'boss' });
  expect(brawls.map(tuneOf)).toEqual(['boss', 'boss', 'boss']);
});

test('Survival goes round the tunes of the stages', () => {
  const brawl = begin('survival');
  const tuneAt = (wave) => tuneOf({ ...brawl, survival: { ...brawl.survival, wave } });
  expect([1, 4, 6, 11, 16].map(tuneAt)).toEqual(['camp', 'camp', 'pass', 'summit', 'camp']);
});
