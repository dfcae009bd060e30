import { expect, test } from 'vitest';
import { tick } from '../../../../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import { EasedPlace } from '../../../../src/games/brawler/view/easing.ts';
import { Entities } from '../../../../src/games/brawler/view/entities.ts';
import { WALLS } from '../../../../src/games/brawler/view/scenery/buildings.ts';
import { scatter } from '../../../../src/games/brawler/view/scenery/scenery.ts';
import { ALL_SOUNDS, soundsOf } from '../../../../src/games/brawler/view/sounds.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';

const camp = () => beginBrawl({ stage: '1', hero: 'huang', difficulty: 'normal', seed: 1 });

test('a wall of any length has no gap, no piece twice running and no period', () => {
  const wall = scatter({ pieces: WALLS, spacing: 100, y: [0, 0], stray: 0 }, 1, 20_000);
  expect(wall[0]!.x).toBeLessThan(0);
  expect(wall.at(-1)!.x).toBeGreaterThan(20_000);
  for (const [before, { x, reach, piece }] of wall.slice(1).entries()) {
    expect(x - reach).toBeLessThan(wall[before]!.x + wall[before]!.reach);
    expect(piece).not.toBe(wall[before]!.piece);
  }
  const order = wall.map(({ piece }) => WALLS.indexOf(piece)).join('');
  expect(order.lastIndexOf(order.slice(0, 12))).toBe(0);
});

test('a step is eased and a leap is not', () => {
  const at = new EasedPlace({ x: 0, y: 300, height: 0 });
  at.tick({ x: 500, y: 304, height: 8 });
  at.ease(0.25);
  expect(at).toMatchObject({ x: 500, y: 301, height: 2 });
});

test('through a fight the entities are back to front, and every sound is one recorded ahead', () => {
  const [brawl, play] = [camp(), scriptedPlayer()];
  const entities = new Entities(brawl);
  const heard = new Set();
  for (let ticks = 0; ticks < 2000; ticks++) {
    for (const sound of soundsOf(tick(brawl, play(brawl)), brawl)) heard.add(sound);
    entities.tick();
    const depths = entities.all.map(({ subject }) => subject.y);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  }
  expect(heard.size).toBeGreaterThan(6);
  expect(ALL_SOUNDS).toEqual(expect.arrayContaining([...heard]));
});

test("soldiers who fall together make one sound, which is not the hero's", () => {
  const brawl = camp();
  const { x, y } = brawl.fighters[0];
  const defeatAt = (atX: number) => ({ type: 'defeated', x: atX, y, height: 0 }) as const;
  const soldiers = soundsOf([defeatAt(x + 90), defeatAt(x + 140)], brawl);
  expect(soldiers).toHaveLength(1);
  expect(soundsOf([{ type: 'lostLife', fighter: 0 }], brawl)).not.toEqual(soldiers);
});
