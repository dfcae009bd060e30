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
    return hud.tip.value?.foe ?? (hud.showsStory.value ? 'story' : 'none');
  });
  const changes = notices.filter((notice, tick) => notice !== notices[tick - 1]);
  expect(changes).toEqual(['story', 'spearman', 'archer', 'none']);
});

test('a new hazard is named at once, but only the first time, and the tip that it cut short comes back', () => {
  const { brawl, add } = arena();
  add(600, 350, SPEARMAN);
  const hud = new HudState();
  const tipAfter = (ticks) => (run(brawl, ticks), hud.update(brawl, Infinity), hud.tip.value);
  expect(tipAfter(5)).toEqual({ foe: 'spearman' });
  const log = { kind: 'log', by: null };
  hud.update({ ...brawl, hazards: [log] }, Infinity);
  expect(hud.tip.value).toEqual({ hazard: 'log' });
  expect(tipAfter(160)).toEqual({ foe: 'spearman' });
  expect(tipAfter(300)).toBeUndefined();
  hud.update({ ...brawl, hazards: [log] }, Infinity);
  expect(hud.tip.value).toBeUndefined();
});

test('the yard asks for each move that is not yet done, and comes back to one that was put off', () => {
  const lesson = { moves: ['run', 'recover', 'jump', 'skill'], done: [] };
  const [{ brawl }, hud] = [arena(), new HudState()];
  const promptAt = (tick, ...done) => {
    lesson.done.push(...done);
    hud.update({ ...brawl, lesson, tick }, Infinity);
    return hud.prompt.value;
  };
  expect([
    promptAt(0),
    promptAt(10, 'run', 'jump'),
    promptAt(1200),
    promptAt(1210),
    promptAt(1300, 'skill'),
  ]).toEqual(['run', 'recover', 'recover', 'skill', 'recover']);
  expect(promptAt(1400, 'recover')).toBeUndefined();
});
