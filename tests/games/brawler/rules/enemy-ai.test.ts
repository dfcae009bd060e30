import { describe, expect, it } from 'vitest';
import { ARCHER } from '../../../../src/games/brawler/fighters/archer/stats.ts';
import { SHIELD_BEARER } from '../../../../src/games/brawler/fighters/shield-bearer/stats.ts';
import { SPEARMAN } from '../../../../src/games/brawler/fighters/spearman/stats.ts';
import { SWORDSMAN } from '../../../../src/games/brawler/fighters/swordsman/stats.ts';
import { isAttack } from '../../../../src/games/brawler/rules/frames.ts';
import { allStatsOf } from '../../../../src/games/brawler/rules/setup.ts';
import { STAGE_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { beginBrawl } from '../../../../src/games/brawler/stages/begin.ts';
import { arena, count, happened, perform, press, run, until } from '../support/arena.ts';

/** From the stages, so that a new fighter is checked too. */
const FOES = [
  ...new Set(
    STAGE_NAMES.flatMap((stage) =>
      ['huang', 'sun'].flatMap((hero) =>
        allStatsOf(beginBrawl({ stage, hero, difficulty: 'easy', seed: 1 }).setup),
      ),
    ),
  ),
].filter(({ ai }) => ai);
const BOSSES = FOES.filter(({ rank }) => rank !== 'plain');

/** The attacks that one enemy makes on a hero who stands and takes them. */
function attacksOf(stats, difficulty) {
  const { brawl, hero, add } = arena({ still: false, difficulty });
  hero.hp = 1e6;
  const enemy = add(900, 300, { ...stats, hp: 1e6 });
  return Array.from({ length: 8 }, () => {
    until(brawl, () =>
      brawl.events.some((event) => event.type === 'signalled' && event.fighter === enemy.id),
    );
    const { action, x } = enemy;
    until(brawl, () => enemy.frame > 0);
    return { action, x: x - brawl.camera.x, windUpTicks: enemy.actionTicks };
  });
}

describe('enemies', () => {
  it.each(['easy', 'normal', 'hard'])('on %s, wind up for 24 to 36 ticks, on screen', (difficulty) => {
    const allStats = FOES.flatMap((foe) => (foe.rage ? [foe, { ...foe, ai: foe.rage.ai }] : [foe]));
    const attacks = allStats.flatMap((stats) => attacksOf(stats, difficulty));
    expect(attacks.filter(({ windUpTicks }) => windUpTicks < 24 || windUpTicks > 36)).toEqual([]);
    expect(attacks.filter(({ x }) => x < 40 || x > 760)).toEqual([]);
  });

  it.each([
    ['easy', 1],
    ['normal', 2],
    ['hard', 3],
  ] as const)('on %s, surround the hero and attack %i at a time', (difficulty, tokens) => {
    const { brawl, hero, add } = arena({ still: false, difficulty });
    hero.hp = 1e6;
    const enemies = Array.from({ length: 8 }, (_, index) => add(600 + index * 20));
    const attackers = Array.from({ length: 1500 }, () => {
      hero.x = 400;
      run(brawl, 1);
      return enemies.filter(({ action }) => isAttack(action)).length;
    });
    expect(Math.max(...attackers)).toBe(tokens);
    expect(new Set(enemies.map(({ x }) => x < hero.x)).size).toBe(2);
    expect(enemies.map(({ hp }) => hp)).toEqual(enemies.map(({ maxHp }) => maxHp));
  });

  it.each([SWORDSMAN, SPEARMAN, ARCHER])(
    'a $kind misses a hero who steps aside on seeing the signal',
    (stats) => {
      const damages = [0, 1].map((y) => {
        const { brawl, hero, add } = arena({ still: false });
        add(700, 350, stats);
        until(brawl, happened(brawl, 'signalled'));
        run(brawl, 12);
        run(brawl, 80, { y, runs: true });
        return hero.maxHp - hero.hp;
      });
      expect(damages[0]).toBeGreaterThan(0);
      expect(damages[1]).toBe(0);
    },
  );

  it('a shield bearer misses a hero who backs away on seeing the signal', () => {
    const damages = [0, -1].map((x) => {
      const { brawl, hero, add } = arena({ still: false });
      add(700, 350, SHIELD_BEARER);
      until(brawl, happened(brawl, 'signalled'));
      run(brawl, 15);
      run(brawl, 30, { x, runs: true });
      return hero.maxHp - hero.hp;
    });
    expect(damages).toEqual([8, 0]);
  });

  it('a spearman strikes from beyond the reach of a light attack', () => {
    const { brawl, add } = arena({ still: false });
    add(700, 350, SPEARMAN);
    until(brawl, happened(brawl, 'signalled'));
    press(brawl, 'attack');
    expect(count(run(brawl, 19), 'hit')).toBe(0);
  });

  it('an archer backs away, and a swing cuts his arrow down', () => {
    const { brawl, hero, add } = arena({ still: false });
    const archer = add(400, 350, ARCHER);
    archer.intent.restTicks = 200;
    until(brawl, happened(brawl, 'shot'));
    expect(archer.x - hero.x).toBeGreaterThan(280);
    until(brawl, () => brawl.items[0]!.x < hero.x + 130);
    press(brawl, 'attack');
    expect([count(run(brawl, 30), 'blocked'), hero.hp, brawl.items]).toEqual([1, 100, []]);
  });

  it.each([
    ['attack', 'left', 'normal', 'stand'],
    ['attack', 'right', 'normal', 'hurt'],
    ['bigAttack', 'left', 'normal', 'stand'],
    ['bigAttack', 'left', 'easy', 'fall'],
    ['skill', 'left', 'normal', 'fall'],
  ] as const)(
    '%s on a shield bearer who faces %s, on %s, ends in %s',
    (attack, facing, difficulty, action) => {
      const { brawl, add } = arena({ difficulty });
      const enemy = Object.assign(add(380, 350, SHIELD_BEARER), { facing });
      perform(brawl, attack);
      until(brawl, () => brawl.hitStopTicks > 0);
      expect([enemy.action, enemy.hp === enemy.maxHp]).toEqual([action, action === 'stand']);
    },
  );
});

describe.each(BOSSES)('the $rank $kind', (stats) => {
  it('has at least three attacks', () => {
    expect(new Set(attacksOf(stats, 'normal').map(({ action }) => action)).size).toBeGreaterThanOrEqual(3);
  });

  it('changes once at half health, and takes its followers with it when it falls', () => {
    const { brawl, add } = arena();
    const boss = add(380, 350, stats);
    boss.hp = boss.maxHp / 2 + 1;
    boss.facing = 'right';
    expect(count(run(brawl, 100, { pressed: ['attack'] }), 'enraged')).toBe(1);
    expect([boss.isEnraged, boss.stats.ai]).toEqual([true, stats.rage?.ai]);
    expect(brawl.fighters).toHaveLength(2 + stats.rage!.calls.length);
    boss.hp = 1;
    run(brawl, 200);
    until(brawl, () => boss.hp === 0, { pressed: ['super'] });
    run(brawl, 100);
    expect(brawl.fighters).toHaveLength(1);
  });

  it.each([
    ['attack', true],
    ['skill', false],
  ] as const)('winds up through %s: %s', (attack, carriesOn) => {
    const { brawl, hero, add } = arena({ still: false });
    const boss = add(600, 350, stats);
    until(brawl, happened(brawl, 'signalled'));
    Object.assign(hero, { x: boss.x + 80, y: boss.y, facing: 'left' });
    press(brawl, attack);
    until(brawl, () => boss.hp < boss.maxHp);
    expect(isAttack(boss.action)).toBe(carriesOn);
  });
});
