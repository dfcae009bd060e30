import { describe, expect, it } from 'vitest';
import { summon } from '../../../../src/games/brawler/rules/hazards.ts';
import { takeBlow } from '../../../../src/games/brawler/rules/hit-reactions.ts';
import { BOON_NAMES } from '../../../../src/games/brawler/rules/state.ts';
import { arena, grab, happened, perform, press, run, until } from '../support/arena.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';
import { begin, play } from '../support/trials.ts';

function beatWave(brawl) {
  until(brawl, happened(brawl, 'waveBegan'));
  const foes = brawl.fighters.slice(1);
  for (const foe of foes)
    if (foe.hp > 0) takeBlow(brawl, foe, { kind: 'super', damage: 1e9, from: 1, at: foe });
  until(brawl, happened(brawl, 'offered'));
  return foes;
}

describe('Survival', () => {
  it('has a boss every fifth wave, and always three different boons that the hero can use', () => {
    const brawl = begin({ stage: 'survival' });
    const bosses = {};
    for (let wave = 1; wave <= 25; wave++) {
      const boss = beatWave(brawl).find(({ rank }) => rank !== 'plain');
      if (boss) bosses[brawl.survival.wave] = boss.kind;
      expect(new Set(brawl.survival.offer).difference(new Set(['bramble', undefined])).size).toBe(3);
      run(brawl, 1, { boon: wave % 3 });
    }
    expect(bosses).toEqual({ 5: 'xiahouShang', 10: 'zhangHe', 15: 'xiahou', 20: 'huang', 25: 'xiahouShang' });
  });

  it('waits for the choice, and takes one boon for each wave', () => {
    const brawl = begin({ stage: 'survival' });
    beatWave(brawl);
    const { offer } = brawl.survival;
    run(brawl, 300, { boon: 3 });
    expect([brawl.fighters.length, brawl.survival.offer]).toEqual([1, offer]);
    run(brawl, 5, { boon: 1 });
    expect(brawl.survival).toEqual({ wave: 1, boons: [offer[1]], offer: [] });
  });

  it('beats the scripted player in the end', () => {
    const brawl = begin({ stage: 'survival' });
    expect(play(brawl, [scriptedPlayer()]).end).toBe('defeated');
    expect(brawl.survival.wave).toBeGreaterThan(10);
  });
});

const strikeWith =
  (attack, x) =>
  ({ brawl, add }) => {
    const foe = add(x);
    perform(brawl, attack);
    run(brawl, 90);
    return foe.maxHp - foe.hp;
  };

function throwFoe({ brawl, hero, add }) {
  const foe = add();
  hero.hp = 50;
  grab(brawl);
  press(brawl, 'attack');
  run(brawl, 30);
  return { damage: foe.maxHp - foe.hp, hp: hero.hp };
}

const taking =
  (name, read) =>
  ({ brawl, hero }) => {
    Object.assign(hero, { hp: 10, spirit: 0 });
    brawl.survival.offer = brawl.survival.boons.includes(name) ? [name] : [];
    run(brawl, 1, { boon: 0 });
    return read(hero, brawl);
  };

/** A trial of each boon, and its result without and with it. */
const TRIALS = {
  thunder: [strikeWith('bigAttack', 600), 0, 21],
  millstone: [(field) => throwFoe(field).damage, 39, 78],
  feast: [(field) => throwFoe(field).hp, 50, 54],
  hawk: [
    ({ brawl, hero, add }) => {
      add();
      perform(brawl, 'jumpAttack');
      run(brawl, 50);
      return hero.height > 0;
    },
    false,
    true,
  ],
  bull: [strikeWith('dash', 400), 15, 30],
  juggler: [
    ({ brawl, add }) => {
      const foe = add(370);
      perform(brawl, 'bigAttack');
      until(brawl, () => foe.juggles === 1, { pressed: ['attack'] });
      return foe.maxHp - foe.hp;
    },
    27,
    36,
  ],
  thrift: [(field) => strikeWith('skill', 400)(field) && field.hero.spirit, 75, 87],
  lastStand: [(field) => Object.assign(field.hero, { hp: 33 }) && strikeWith('attack', 380)(field), 9, 18],
  acrobat: [
    ({ brawl, hero, add }) => {
      hero.spirit = 0;
      summon(brawl, 'log', add(100));
      until(brawl, () => brawl.hazards[0].x < 400);
      press(brawl, 'jump');
      run(brawl, 50);
      return hero.spirit;
    },
    0,
    25,
  ],
  fan: [
    ({ brawl }) => {
      run(brawl, 50, { holdsAttack: true });
      run(brawl, 5);
      return brawl.items.length;
    },
    1,
    3,
  ],
  bramble: [
    ({ brawl, add }) => {
      const foe = add(440);
      Object.assign(brawl.heroes[0], { spirit: 0 });
      press(brawl, 'attack');
      press(brawl, 'jump');
      run(brawl, 25);
      return foe.action;
    },
    'stand',
    'fall',
  ],
  whetstone: [strikeWith('super', 400), 75, 86],
  rations: [taking('rations', ({ hp }) => hp), 10, 100],
  warDrum: [taking('warDrum', ({ spirit }) => spirit), 0, 100],
  secondWind: [taking('secondWind', (_, { lives }) => lives), 3, 4],
};

it.each(BOON_NAMES)('the boon %s does what it says', (name) => {
  const [trial, ...expected] = TRIALS[name];
  const results = [[], [name]].map((boons) => {
    const field = arena({ hero: name === 'bramble' ? 'sun' : 'huang' });
    field.brawl.survival = { wave: 1, boons, offer: [] };
    return trial(field);
  });
  expect(results).toEqual(expected);
});
