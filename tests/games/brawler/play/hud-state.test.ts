import { expect, test } from 'vitest';
import { ARCHER, SPEARMAN } from '../../../../src/games/brawler/fighters/common-stats.ts';
import { Readings } from '../../../../src/games/brawler/play/hud-state.ts';
import { arena, run } from '../support/arena.ts';

test('each kind of soldier has its tip once, after the story and after the tip before', () => {
  const { brawl, add } = arena();
  for (const troop of [SPEARMAN, ARCHER, SPEARMAN]) add(600, 350, troop);
  const readings = new Readings();
  const notices = Array.from({ length: 1200 }, () => {
    run(brawl, 1);
    readings.take(brawl, brawl.tick);
    return readings.tip.value ?? (readings.showsStory.value ? 'story' : 'none');
  });
  const changes = notices.filter((notice, tick) => notice !== notices[tick - 1]);
  expect(changes).toEqual(['story', 'spearman', 'archer', 'none']);
});

test('only a fighter in a bottom corner is under the controls', () => {
  const { brawl, add } = arena();
  add(60, 255);
  add(740, 420);
  const readings = new Readings();
  readings.take(brawl, 0);
  expect([readings.isUnder.left.value, readings.isUnder.right.value]).toEqual([false, true]);
});
