import { describe, expect, test } from 'vitest';
import { FIGHTERS, MOVES } from '../../../../src/games/brawler/fighters/index.ts';
import { bladePoint, keyedPosture } from '../../../../src/games/brawler/view/puppets/figure.ts';
import { skeletonOf } from '../../../../src/games/brawler/view/puppets/skeleton.ts';

const ATTACKS = ['attack', 'bigAttack', 'jumpAttack', 'dash', 'skill', 'super'];
const PROGRESS = [0, 0.25, 0.5, 0.75, 1];

const ticksOf = (frames) => frames.reduce((sum, { ticks }) => sum + ticks, 0);
const reachOf = (frames) => Math.max(...frames.map(({ hit }) => hit?.right ?? 0));
const momentsOf = (kind, actions) =>
  actions.flatMap((action) => MOVES[kind][action].map((entry, frame) => ({ ...entry, kind, action, frame })));

test('the heroes have the reaches of the base game', () => {
  expect(ATTACKS.map((action) => reachOf(MOVES.huang[action]))).toEqual([105, 130, 130, 40, 150, 360]);
  expect(ATTACKS.map((action) => reachOf(MOVES.sun[action]))).toEqual([105, 100, 90, 60, 120, 200]);
});

test('Huang Zhong’s skill sweeps behind him', () => {
  expect(Math.min(...MOVES.huang.skill.map(({ hit }) => hit?.left ?? 0))).toBe(-150);
});

test('his light attack winds up for 5 ticks, is active for 4 and recovers for 10', () => {
  const [windUp, active, ...recovery] = MOVES.huang.attack;
  expect([windUp.ticks, active.hit && active.ticks, ticksOf(recovery)]).toEqual([5, 4, 10]);
});

test.each(ATTACKS)('Sun Shangxiang’s %s is quicker than his', (action) => {
  expect(ticksOf(MOVES.sun[action])).toBeLessThan(ticksOf(MOVES.huang[action]));
});

describe.each(Object.keys(MOVES))('%s', (kind) => {
  test('has the same name in its stats as in the table', () => {
    expect(FIGHTERS[kind].stats.kind).toBe(kind);
  });

  test('is hurt for 20 ticks, and cannot be hit once it is down', () => {
    expect(ticksOf(MOVES[kind].hurt)).toBe(20);
    expect(MOVES[kind].fall.slice(1).filter(({ hurt }) => hurt)).toEqual([]);
  });

  test('holds the weapon in a style that has every one of its swings', () => {
    const poses = momentsOf(kind, ATTACKS).map(({ pose }) => pose);
    expect(poses.filter((pose) => pose.includes('-') && !FIGHTERS[kind].rig.style[pose])).toEqual([]);
  });

  test('has the blade inside the hit box on every active frame', () => {
    const outside = momentsOf(kind, ATTACKS)
      .filter(({ hit }) => hit)
      .flatMap((moment) =>
        PROGRESS.flatMap((progress) => [0.5, 1].map((share) => bladePoint(moment, progress, share)))
          .filter(({ x, height }) => {
            const { left, right, bottom, top } = moment.hit;
            return x < left || x > right || height < bottom || height > top;
          })
          .map(({ x, height }) => `${moment.action} at ${x.toFixed()}, ${height.toFixed()}`),
      );
    expect(outside).toEqual([]);
  });

  test('has a foot on the floor, and none below it, in every action on the ground', () => {
    const { bones } = FIGHTERS[kind].rig;
    const grounded = ['stand', 'move', 'hurt', 'attack', 'bigAttack', 'dash', 'skill', 'super'];
    const adrift = momentsOf(kind, grounded).filter((moment) =>
      PROGRESS.some((progress) => {
        const { nearFoot, farFoot } = skeletonOf(bones, keyedPosture(moment, progress));
        const gap = -Math.max(nearFoot.y, farFoot.y) - bones.sole;
        return gap < -0.01 || gap > 3.5;
      }),
    );
    expect(adrift.map(({ pose }) => pose)).toEqual([]);
  });
});
