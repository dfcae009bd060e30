import { describe, expect, it } from 'vitest';
import { SWORDSMAN } from '../../../../src/games/brawler/fighters/swordsman/stats.ts';
import { hitBoxOf, hurtBoxOf } from '../../../../src/games/brawler/rules/boxes.ts';
import { knockDown } from '../../../../src/games/brawler/rules/knock-down.ts';
import { arena, count, happened, perform, press, run, until } from '../support/arena.ts';

describe('feel', () => {
  it('gives a light attack 5 ticks of wind-up, 4 active and 10 of recovery', () => {
    const { brawl, hero } = arena();
    press(brawl, 'attack');
    expect([
      until(brawl, () => hitBoxOf(brawl, hero)),
      until(brawl, () => !hitBoxOf(brawl, hero)),
      until(brawl, () => hero.action === 'stand'),
    ]).toEqual([5, 4, 10]);
  });

  it.each([
    ['attack', 4],
    ['bigAttack', 7],
    ['super', 11],
  ])('stops everything after %s for %i ticks', (attack, ticks) => {
    const { brawl, add } = arena();
    add();
    perform(brawl, attack);
    until(brawl, happened(brawl, 'hit'));
    const frozen = structuredClone(brawl.fighters);
    run(brawl, ticks, { x: 1 });
    expect(brawl.fighters).toEqual(frozen);
    run(brawl, 1);
    expect(brawl.fighters).not.toEqual(frozen);
  });

  it('stuns for 20 ticks', () => {
    const { brawl, add } = arena();
    const enemy = add();
    press(brawl, 'attack');
    until(brawl, () => enemy.action === 'hurt' && brawl.hitStopTicks === 0);
    expect(until(brawl, () => enemy.action === 'stand')).toBe(20);
  });

  it.each(['huang', 'sun'] as const)('lets %s land a whole chain before the victim recovers', (kind) => {
    const { brawl, add } = arena({ hero: kind });
    const enemy = add(390);
    until(brawl, () => enemy.action === 'hurt', { pressed: ['attack'] });
    until(brawl, () => enemy.action !== 'hurt', { pressed: ['attack'] });
    expect([enemy.action, brawl.combo]).toEqual(['fall', 3]);
  });

  it.each([
    ['hero', 60],
    ['enemy', 15],
  ])('knocks the %s down in an arc and a bounce, for 50 ticks, then spares it for %i', (team, safeTicks) => {
    const { brawl, hero, add } = arena();
    const victim = team === 'hero' ? hero : add();
    knockDown(brawl, victim, 1);
    for (const frame of [1, 2]) {
      run(brawl, 3);
      expect(victim.height).toBeGreaterThan(0);
      until(brawl, () => victim.frame === frame);
    }
    expect(until(brawl, () => victim.frame === 3)).toBe(50);
    until(brawl, () => victim.action === 'stand');
    expect(until(brawl, () => hurtBoxOf(brawl, victim))).toBe(safeTicks);
  });
});

describe('spirit, score and lives', () => {
  it('fills spirit with blows, and spends a quarter on a skill and all on a super', () => {
    const { brawl, add } = arena();
    press(brawl, 'skill');
    run(brawl, 60);
    expect(brawl.heroes[0].spirit).toBe(75);
    add();
    until(brawl, () => brawl.combo === 1, { pressed: ['attack'] });
    expect(brawl.heroes[0].spirit).toBe(77);
    brawl.heroes[0].spirit = 100;
    press(brawl, 'super');
    run(brawl, 90);
    expect(brawl.heroes[0].spirit).toBe(0);
  });

  it('scores damage and a bounty, and lets the combo lapse', () => {
    const { brawl, add } = arena({ hero: 'sun' });
    add(380, 350, { ...SWORDSMAN, hp: 6 });
    press(brawl, 'attack');
    expect(count(run(brawl, 100), 'defeated')).toBe(1);
    expect([brawl.score, brawl.combo, brawl.fighters.length]).toEqual([270, 1, 1]);
    run(brawl, 40);
    expect(brawl.combo).toBe(0);
  });

  it('ends after three lives, and then changes no more', () => {
    const { brawl, hero, add } = arena({ still: false });
    add(380, 350, { ...SWORDSMAN, power: 100 });
    for (const lives of [2, 1, 0]) {
      until(brawl, () => brawl.lives === lives);
      expect(hero.hp).toBe(lives > 0 ? 100 : 0);
    }
    const endTick = brawl.tick;
    expect([run(brawl, 5), brawl.end, brawl.tick]).toEqual([[], 'defeated', endTick]);
  });

  it.each([
    ['food', 50, 0],
    ['spirit', 10, 50],
  ] as const)('breaks a jar into %s, to be walked over', (holds, hp, spirit) => {
    const { brawl, hero } = arena({ jars: [{ x: 390, y: 350, holds }] });
    hero.hp = 10;
    brawl.heroes[0].spirit = 0;
    press(brawl, 'attack');
    run(brawl, 30);
    expect(brawl.items).toMatchObject([{ kind: holds }]);
    run(brawl, 40, { x: 1 });
    expect([hero.hp, brawl.heroes[0].spirit, brawl.items]).toEqual([hp, spirit, []]);
  });
});
