import { describe, expect, it } from 'vitest';
import { takeBlow } from '../../../../src/games/brawler/rules/hit-reactions.ts';
import { arena, count, happened, perform, press, run, until } from '../support/arena.ts';

function holdAttack(brawl, ticks) {
  return [
    ...run(brawl, 1, { pressed: ['attack'], holdsAttack: true }),
    ...run(brawl, ticks - 1, { holdsAttack: true }),
  ];
}

describe('Huang Zhong’s bow', () => {
  it.each([
    ['huang', 15, 0, [1000, 1000]],
    ['huang', 30, 1, [991, 1000]],
    ['huang', 45, 1, [980, 980]],
    ['sun', 45, 0, [1000, 1000]],
  ])(
    'Attack held by %s for %i ticks shoots %i arrows, leaving two foes in a row with %j',
    (hero, ticks, shots, hps) => {
      const { brawl, add } = arena({ hero });
      const foes = [add(600), add(700)];
      holdAttack(brawl, ticks);
      expect([count(run(brawl, 60), 'shot'), foes.map(({ hp }) => hp)]).toEqual([shots, hps]);
    },
  );

  it('can be aimed while it is drawn, and given up for a jump', () => {
    const { brawl, hero } = arena();
    expect(count(holdAttack(brawl, 100), 'drewBow')).toBe(1);
    const { x } = hero;
    run(brawl, 20, { holdsAttack: true, x: -1, y: -1 });
    expect(hero).toMatchObject({ action: 'draw', facing: 'left', x, y: expect.closeTo(329) });
    run(brawl, 1, { holdsAttack: true, pressed: ['jump'] });
    expect(hero.action).toBe('jump');
  });
});

describe('Sun Shangxiang’s roll', () => {
  it('comes of a Jump at any moment of a blow, and goes the way of the stick', () => {
    for (let ticks = 0; ticks < 13; ticks++) {
      const { brawl, hero } = arena({ hero: 'sun' });
      hero.spirit = 0;
      press(brawl, 'attack');
      run(brawl, ticks);
      const { x } = hero;
      run(brawl, 1, { x: -1, pressed: ['jump'] });
      expect(hero.action).toBe('roll');
      until(brawl, () => hero.action === 'stand');
      expect(hero.x).toBeCloseTo(x - 120, -1);
    }
  });

  it.each([
    [['jump'], 100],
    [[], 90],
  ])('passes under a sword: with %j she has %i health left', (pressed, hp) => {
    const { brawl, hero, add } = arena({ hero: 'sun', still: false });
    add(600);
    until(brawl, happened(brawl, 'signalled'));
    run(brawl, 19);
    hero.facing = 'left';
    press(brawl, 'attack');
    run(brawl, 6);
    run(brawl, 1, { x: 1, pressed });
    run(brawl, 20);
    expect(hero.hp).toBe(hp);
  });

  it('turns into a jump at a second press', () => {
    const { brawl, hero } = arena({ hero: 'sun' });
    for (const button of ['attack', 'jump', 'jump'] as const) {
      press(brawl, button);
      run(brawl, 7);
    }
    expect(hero.action).toBe('jump');
  });
});

it.each([
  ['huang', 'attack', 'hurt', 80],
  ['huang', 'bigAttack', 'bigAttack', 90],
  ['sun', 'bigAttack', 'hurt', 72],
])('a light blow of 20 on %s in %s leaves %s, and %i health', (kind, attack, action, hp) => {
  const { brawl, hero } = arena({ hero: kind });
  perform(brawl, attack);
  takeBlow(brawl, hero, { kind: 'attack', damage: 20, from: 1, at: hero });
  expect([hero.action, hero.hp]).toEqual([action, hp]);
});
