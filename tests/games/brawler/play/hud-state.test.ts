import { expect, test } from 'vitest';
import { ARCHER } from '../../../../src/games/brawler/fighters/archer/stats.ts';
import { SPEARMAN } from '../../../../src/games/brawler/fighters/spearman/stats.ts';
import { HudState } from '../../../../src/games/brawler/play/hud-state.ts';
import { arena, run } from '../support/arena.ts';

test('each kind of soldier has its tip once, after the story and after the tip before', () => {
  const { brawl, add } = arena();
  for (const stats of [SPEARMAN, ARCHER, SPEARMAN]) add(600, 350, stats);
  const hud = new HudState();
  const notices = Array.from({ length: 1200 }, () => {
    run(brawl, 1);
    hud.update(brawl, brawl.tick);
    return hud.tip.value ?? (hud.showsStory.value ? 'story' : 'none');
  });
  const changes = notices.filter((notice, tick) => notice !== notices[tick - 1]);
  expect(changes).toEqual(['story', 'spearman', 'archer', 'none']);
});

test('only a fighter in a bottom corner is under the controls', () => {
  const { brawl, add } = arena();
  add(60, 255);
  add(740, 420);
  const hud = new HudState();
  hud.update(brawl, 0);
  expect([hud.isUnder.left.value, hud.isUnder.right.value]).toEqual([false, true]);
});
