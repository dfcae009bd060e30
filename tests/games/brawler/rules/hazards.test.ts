import { describe, expect, it } from 'vitest';
import { SPEARMAN } from '../../../../src/games/brawler/fighters/spearman/stats.ts';
import { XIAHOU_SHANG } from '../../../../src/games/brawler/fighters/xiahou-shang/stats.ts';
import { XIAHOU } from '../../../../src/games/brawler/fighters/xiahou/stats.ts';
import { ZHANG_HE } from '../../../../src/games/brawler/fighters/zhang-he/stats.ts';
import { summon } from '../../../../src/games/brawler/rules/hazards.ts';
import { arena, happened, press, run, until } from '../support/arena.ts';

const REACTION_TICKS = 15;

const hazard = (kind) => () => {
  const field = arena();
  summon(field.brawl, kind, field.add(700, 440));
  return field;
};

/** From the signal of one of a foe's attacks. */
const attackOf = (stats, action) => () => {
  const field = arena({ still: false });
  const foe = field.add(600, 350, stats);
  foe.intent.attacksMade = stats.ai.tactics.findIndex((tactic) => tactic.action === action);
  until(
    field.brawl,
    happened(field.brawl, action === 'leap' || action === 'volley' ? 'warned' : 'signalled'),
  );
  foe.stats = { ...stats, ai: { ...stats.ai, restTicks: 1000 } };
  return field;
};

const STEP_TICKS = 5;

/** For how many ticks, from a quarter of a second after the warning, a hero could act and be saved. */
function savingTicks(begin, act) {
  const hps = Array.from({ length: 150 / STEP_TICKS }, (_, step) => {
    const { brawl, hero } = begin();
    run(brawl, REACTION_TICKS + step * STEP_TICKS);
    act(brawl);
    run(brawl, 180 - step * STEP_TICKS);
    return hero.hp;
  });
  return hps.filter((hp) => hp === 100).length * STEP_TICKS;
}

const jump = (brawl) => press(brawl, 'jump');
const stepAside = (brawl) => run(brawl, 35, { y: -1 });

describe.each([
  ['a log', hazard('log'), 20],
  ['a spearman’s low sweep', attackOf(SPEARMAN, 'lowSweep'), 15],
  ['Xiahou Shang’s low sweep', attackOf(XIAHOU_SHANG, 'lowSweep'), 15],
  ['his shockwave', attackOf(XIAHOU_SHANG, 'bigAttack'), 20],
])('%s', (_, begin, leastTicks) => {
  it(`can be jumped within a window of ${leastTicks} ticks, and cannot be side-stepped`, () => {
    expect(savingTicks(begin, jump)).toBeGreaterThanOrEqual(leastTicks);
    expect(savingTicks(begin, stepAside)).toBe(0);
  });
});

describe.each([
  ['a rider', hazard('rider')],
  ['Xiahou Yuan’s volley', attackOf(XIAHOU, 'volley')],
  ['Zhang He’s leap', attackOf(ZHANG_HE, 'leap')],
])('%s', (_, begin) => {
  it('can be side-stepped at a walk, and cannot be jumped', () => {
    expect(savingTicks(begin, stepAside)).toBeGreaterThan(0);
    expect(savingTicks(begin, jump)).toBe(0);
  });
});

it('a log bowls over soldiers but not a boss, and then is gone', () => {
  const { brawl, add } = arena();
  const foes = [add(600, 260), add(500, 440, XIAHOU_SHANG)];
  summon(brawl, 'log', foes[0]);
  until(brawl, () => brawl.hazards.length === 0);
  expect(foes.map(({ hp, maxHp }) => hp < maxHp)).toEqual([true, false]);
});
