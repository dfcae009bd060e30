import { describe, expect, it } from 'vitest';
import { SHIELD_BEARER } from '../../../../src/games/brawler/fighters/shield-bearer/stats.ts';
import { XIAHOU } from '../../../../src/games/brawler/fighters/xiahou/stats.ts';
import { ZHANG_HE } from '../../../../src/games/brawler/fighters/zhang-he/stats.ts';
import { hurtBoxOf } from '../../../../src/games/brawler/rules/boxes.ts';
import { knockDown } from '../../../../src/games/brawler/rules/knock-down.ts';
import { HERO_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { arena, count, grab, happened, perform, press, run, until } from '../support/arena.ts';

describe('a grab', () => {
  it.each([0.3, 1])('comes of pushing into a foe for 10 ticks, with the stick at %f', (x) => {
    const { brawl, hero, add } = arena();
    const foe = add(345);
    run(brawl, 1);
    expect(until(brawl, () => hero.action === 'grab', { x })).toBe(10);
    expect(foe.action).toBe('held');
  });

  it('does not come of walking past in another lane', () => {
    const { brawl, hero, add } = arena();
    add(380, 380);
    expect(count(run(brawl, 60, { x: 1 }), 'grabbed')).toBe(0);
    expect(hero.x).toBe(450);
  });

  it('does not last, and then the hero can walk on through', () => {
    const { brawl, hero, add } = arena();
    const foe = add();
    grab(brawl);
    expect(until(brawl, happened(brawl, 'brokeFree'))).toBe(99);
    expect(count(run(brawl, 60, { x: 1 }), 'grabbed')).toBe(0);
    expect(hero.x).toBeGreaterThan(foe.x);
  });

  it('ends if the hero is knocked down', () => {
    const { brawl, hero, add } = arena();
    const foe = add();
    grab(brawl);
    knockDown(brawl, hero, 1);
    run(brawl, 1);
    expect([foe.action, hero.holding]).toEqual(['stand', null]);
  });
});

describe('a throw', () => {
  it.each([
    [{}, 1, 0],
    [{ x: 1 }, 1, 0],
    [{ x: -1 }, -1, 0],
    [{ x: -1, y: -1 }, -1, -1],
  ])('with the stick at %j goes that way', (stick, across, down) => {
    const { brawl, hero, add } = arena();
    const foe = add();
    grab(brawl);
    run(brawl, 1, { ...stick, pressed: ['attack'] });
    expect([hero.action, hurtBoxOf(brawl, hero)]).toEqual(['throw', undefined]);
    until(brawl, happened(brawl, 'threw'), stick);
    until(brawl, happened(brawl, 'landed'));
    expect((foe.x - hero.x) * across).toBeGreaterThan(240);
    expect(Math.sign(foe.y - hero.y)).toBe(down);
  });

  it('gets past a shield, and knocks down all whom the body hits, shields or not', () => {
    const { brawl, add } = arena();
    const foes = [add(380, 350, SHIELD_BEARER), add(440), add(520, 370, SHIELD_BEARER), add(480, 420)];
    grab(brawl);
    press(brawl, 'attack');
    run(brawl, 70);
    expect(foes.map(({ action }) => action)).toEqual(['fall', 'fall', 'fall', 'stand']);
  });

  it('is refused by a boss, who breaks free', () => {
    const { brawl, add } = arena();
    const boss = add(380, 350, XIAHOU);
    grab(brawl);
    const events = [...press(brawl, 'attack'), ...run(brawl, 15)];
    expect([count(events, 'threw'), count(events, 'brokeFree'), boss.hp]).toEqual([0, 1, boss.maxHp]);
  });

  it('staggers a boss whom the body hits, and then he can be thrown', () => {
    const { brawl, add } = arena();
    const [, boss] = [add(), add(480, 350, XIAHOU)];
    grab(brawl);
    press(brawl, 'attack');
    until(brawl, () => boss.action === 'stagger');
    grab(brawl);
    until(brawl, happened(brawl, 'threw'), { pressed: ['attack'] });
    expect(boss.action).toBe('fall');
  });

  it('can be made on Zhang He by a hero who steps aside from his charge, at a walk', () => {
    const { brawl, hero, add } = arena({ still: false });
    const boss = add(600, 350, ZHANG_HE);
    boss.intent.attacksMade = 1;
    until(brawl, happened(brawl, 'signalled'));
    run(brawl, 15);
    const away = hero.y < boss.y ? -1 : 1;
    until(brawl, () => Math.abs(hero.y - boss.y) > 35, { y: away });
    until(brawl, happened(brawl, 'staggered'));
    run(brawl, 15);
    const x = Math.sign(boss.x - hero.x);
    until(brawl, () => Math.abs(hero.y - boss.y) < 15, { y: -away });
    until(brawl, () => hero.action === 'grab', { x });
    expect([count(run(brawl, 15, { pressed: ['attack'] }), 'threw'), hero.hp]).toEqual([1, 100]);
  });
});

describe('a juggle', () => {
  it.each(HERO_NAMES)('follows the heavy blow of %s', (kind) => {
    const { brawl, add } = arena({ hero: kind });
    add(370);
    perform(brawl, 'bigAttack');
    const hits = run(brawl, 60, { pressed: ['attack'] }).filter((event) => event.type === 'hit');
    expect(hits.slice(0, 2).map(({ juggle }) => juggle)).toEqual([0, 1]);
  });

  it('is three blows at most, and never of a hero', () => {
    const { brawl, hero, add } = arena();
    const foe = add();
    const canBeHit = (fighter) => {
      knockDown(brawl, fighter, -1);
      return hurtBoxOf(brawl, fighter) !== undefined;
    };
    expect([foe, foe, foe, foe, hero].map(canBeHit)).toEqual([true, true, true, false, false]);
  });

  it('is offered by a foe who rebounds from the edge of a locked view', () => {
    const { brawl, hero, add } = arena();
    brawl.camera.locked = true;
    const foe = add(740);
    hero.x = 660;
    perform(brawl, 'skill');
    until(brawl, happened(brawl, 'rebounded'));
    until(brawl, happened(brawl, 'landed'));
    expect(foe.x).toBeLessThan(700);
  });
});

describe('a quick recovery', () => {
  const actionAfterJumpAt = (ticks, hp = 100) => {
    const { brawl, hero } = arena();
    hero.hp = hp;
    knockDown(brawl, hero, 1);
    run(brawl, ticks);
    press(brawl, 'jump');
    run(brawl, 12);
    return hero.action;
  };

  it('takes a Jump from 150 ms before the landing until 250 ms after it', () => {
    const landing = 25;
    const early = [-14, -9, 0, 15, 22].map((ticks) => actionAfterJumpAt(landing - 1 + ticks));
    expect(early).toEqual(['fall', 'recover', 'recover', 'recover', 'fall']);
  });

  it('is no use with no health left', () => {
    expect(actionAfterJumpAt(25, 0)).toBe('fall');
  });
});
