import { describe, expect, it } from 'vitest';
import { begin } from '../../../../src/games/brawler/rules/frames.ts';
import { HERO_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { arena, count, happened, press, run, until } from '../support/arena.ts';

/** Presses each key in turn, `gap` ticks apart. */
function after(keys, gap, spirit = 100, kind = 'huang') {
  const { brawl, hero } = arena({ hero: kind });
  brawl.heroes[0].spirit = spirit;
  keys.forEach((key, index) => {
    if (index > 0) run(brawl, gap - 1);
    press(brawl, key);
  });
  return { brawl, hero };
}

const gaps = (least, most) => Array.from({ length: most - least + 1 }, (_, index) => least + index);

describe('keys', () => {
  it.each([
    [['jump'], 1, 'jump'],
    [['skill'], 1, 'skill'],
    [['super'], 1, 'super'],
    [['attack', 'jump'], 6, 'attack'],
    [['jump', 'attack'], 5, 'jumpAttack'],
    [['down', 'jump'], 10, 'jump'],
    [['jump', 'down'], 10, 'jump'],
    [['down', 'up', 'attack'], 16, 'attack'],
    [['up', 'down', 'attack'], 5, 'attack'],
    [['attack', 'attack', 'attack'], 38, 'attack'],
  ])('%j, %i ticks apart, is %s', (keys, gap, action) => {
    expect(after(keys, gap).hero.action).toBe(action);
  });

  it.each([
    [['attack', 'jump'], 5, 'super'],
    [['jump', 'attack'], 4, 'super'],
    [['down', 'jump'], 9, 'dash'],
    [['jump', 'down'], 9, 'dash'],
    [['down', 'up', 'attack'], 15, 'skill'],
  ])('%j, at any gap up to %i ticks, is %s for either hero', (keys, most, action) => {
    const actions = HERO_NAMES.flatMap((kind) =>
      gaps(1, most).map((gap) => after(keys, gap, 100, kind).hero.action),
    );
    expect(new Set(actions)).toEqual(new Set([action]));
  });

  it.each(HERO_NAMES)(
    'three taps of %s, from 1 to 36 ticks apart, are a chain that ends in the heavy blow',
    (kind) => {
      const chains = [false, true].flatMap((hasFoe) =>
        gaps(1, 36).map((gap) => {
          const { brawl, hero, add } = arena({ hero: kind });
          if (hasFoe) add();
          const swings: string[] = [];
          for (let tick = 0; tick < 200; tick++) {
            run(brawl, 1, { pressed: tick % gap === 0 && tick <= 2 * gap ? ['attack'] : [] });
            if (happened(brawl, 'swung')()) swings.push(hero.action);
          }
          return swings.join();
        }),
      );
      expect(new Set(chains)).toEqual(new Set(['attack,attack,bigAttack']));
    },
  );

  it('K with S long held is a jump', () => {
    const { brawl, hero } = after(['down'], 1);
    run(brawl, 20, { y: 1 });
    run(brawl, 1, { y: 1, pressed: ['jump'] });
    expect(hero.action).toBe('jump');
  });

  it('brings the hero down at once when a chord takes back a jump', () => {
    const { brawl, hero } = after(['jump', 'down'], 9);
    run(brawl, 5);
    expect([hero.action, hero.height]).toEqual(['dash', 0]);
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
    [18, 'run'],
    [19, 'move'],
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
    [12, 900, 'dash'],
    [11, 900, 'attack'],
    [20, 520, 'dash'],
    [20, 460, 'dash'],
  ])('Attack after %i ticks of running, with an enemy at %i, is %s', (ticks, x, action) => {
    const { brawl, hero, add } = arena();
    add(x);
    run(brawl, ticks, { x: 1, runs: true });
    run(brawl, 1, { x: 1, runs: true, pressed: ['attack'] });
    expect(hero.action).toBe(action);
  });

  it('Attack is a dash at once after a double tap, and just after the direction is let go', () => {
    const { brawl, hero } = after(['right'], 1);
    run(brawl, 5);
    run(brawl, 1, { x: 1, pressed: ['right'] });
    run(brawl, 4);
    press(brawl, 'attack');
    expect(hero.action).toBe('dash');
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
    const { brawl, hero } = after(['super', 'attack'], 5);
    expect(until(brawl, () => hero.action !== 'super')).toBeGreaterThan(30);
    expect(hero.action).toBe('attack');
  });

  it('makes an air attack of Jump and Attack pressed during a blow', () => {
    const { brawl, hero } = after(['skill', 'jump', 'attack'], 6);
    until(brawl, () => hero.action !== 'skill');
    run(brawl, 1);
    expect(hero.action).toBe('jumpAttack');
  });

  it('lets a jump take the place of the rest of a chain, and cut a recovery short', () => {
    const { brawl, hero } = after(['attack', 'attack', 'attack', 'jump'], 2, 0);
    expect(until(brawl, () => hero.action === 'jump')).toBe(3);
    expect(count(run(brawl, 90), 'swung')).toBe(0);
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
