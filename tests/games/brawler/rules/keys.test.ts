import { describe, expect, it } from 'vitest';
import { begin } from '../../../../src/games/brawler/rules/frames.ts';
import { arena, happened, press, run, until } from '../support/arena.ts';

/** Presses each key in turn, `gap` ticks apart. */
function after(keys, gap, spirit = 100) {
  const { brawl, hero } = arena();
  brawl.heroes[0].spirit = spirit;
  keys.forEach((key, index) => {
    if (index > 0) run(brawl, gap - 1);
    press(brawl, key);
  });
  return { brawl, hero };
}

describe('keys', () => {
  it.each([
    [['jump'], 1, 'jump'],
    [['skill'], 1, 'skill'],
    [['super'], 1, 'super'],
    [['attack', 'jump'], 3, 'super'],
    [['jump', 'attack'], 3, 'super'],
    [['attack', 'jump'], 4, 'attack'],
    [['jump', 'attack'], 4, 'jumpAttack'],
    [['down', 'jump'], 3, 'dash'],
    [['jump', 'down'], 3, 'dash'],
    [['down', 'jump'], 4, 'jump'],
    [['down', 'up', 'attack'], 9, 'skill'],
    [['down', 'up', 'attack'], 10, 'attack'],
    [['up', 'down', 'attack'], 5, 'attack'],
    [['attack', 'attack', 'attack'], 30, 'bigAttack'],
    [['attack', 'attack', 'attack'], 32, 'attack'],
  ])('%j, %i ticks apart, is %s', (keys, gap, action) => {
    expect(after(keys, gap).hero.action).toBe(action);
  });

  it('puts the hero back on the floor when a chord takes back a jump', () => {
    expect(after(['jump', 'attack'], 3).hero.height).toBe(0);
  });

  it('does not let a chord cut short an action that its keys did not begin', () => {
    const { brawl, hero } = after(['jump'], 1);
    run(brawl, 15);
    press(brawl, 'down', 'jump');
    expect(hero.action).toBe('jump');
  });

  it('reads a chord or sequence as plain keys when spirit is short', () => {
    expect(after(['attack', 'jump'], 2, 99).hero.action).toBe('attack');
    expect(after(['down', 'up', 'attack'], 4, 24).hero.action).toBe('attack');
    expect(after(['skill'], 1, 24).hero.action).toBe('stand');
  });

  it.each([
    [12, 'run'],
    [13, 'move'],
  ])('a second tap after %i ticks is a %s, until it is let go', (gap, action) => {
    const { brawl, hero } = after(['right'], 1);
    run(brawl, gap - 1);
    run(brawl, 1, { x: 1, pressed: ['right'] });
    run(brawl, 30, { x: 1 });
    expect(hero.action).toBe(action);
    run(brawl, 1);
    run(brawl, 1, { x: 1 });
    expect(hero.action).toBe('move');
  });

  it.each([
    [20, 900, 'dash'],
    [19, 900, 'attack'],
    [20, 500, 'attack'],
  ])('Attack after %i ticks of running, with an enemy at %i, is %s', (ticks, x, action) => {
    const { brawl, hero, add } = arena();
    add(x);
    run(brawl, ticks, { x: 1, runs: true });
    run(brawl, 1, { x: 1, runs: true, pressed: ['attack'] });
    expect(hero.action).toBe(action);
  });
});

describe('the input buffer', () => {
  it.each([
    [9, 'jump'],
    [10, 'stand'],
  ])('a press %i ticks before the hero is free ends in %s', (early, action) => {
    const { brawl, hero } = arena();
    begin(brawl, hero, 'hurt');
    run(brawl, 19 - early);
    press(brawl, 'jump');
    run(brawl, early);
    expect(hero.action).toBe(action);
  });

  it('is frozen during hit-stop', () => {
    const { brawl, hero } = arena();
    begin(brawl, hero, 'hurt');
    run(brawl, 15);
    brawl.hitStopTicks = 11;
    press(brawl, 'jump');
    run(brawl, 15);
    expect(hero.action).toBe('jump');
  });

  it('keeps the last press of an attack, however long that is', () => {
    const { brawl, hero } = after(['super', 'attack', 'jump'], 5);
    expect(until(brawl, () => hero.action !== 'super')).toBeGreaterThan(30);
    expect(hero.action).toBe('jump');
  });

  it('cancels the recovery of a light attack only if it hit', () => {
    const recoveries = [380, 700].map((x) => {
      const { brawl, hero, add } = arena();
      add(x);
      press(brawl, 'attack');
      until(brawl, happened(brawl, 'swung'));
      const stopTicks = brawl.hitStopTicks;
      press(brawl, 'attack');
      return until(brawl, () => hero.actionTicks === 0) + 1 - stopTicks;
    });
    expect(recoveries).toEqual([4, 14]);
  });
});
