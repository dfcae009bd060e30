import { ARCHER as BOW } from '../fighters/archer/stats.ts';
import { BOSS, CHARGE, STORM, SWEEP, bossAi, staggering } from '../fighters/common-stats.ts';
import { SHIELD_BEARER as SHIELD } from '../fighters/shield-bearer/stats.ts';
import { SPEARMAN as SPEAR } from '../fighters/spearman/stats.ts';
import { SWORDSMAN as SWORD } from '../fighters/swordsman/stats.ts';
import { XIAHOU_SHANG } from '../fighters/xiahou-shang/stats.ts';
import { XIAHOU } from '../fighters/xiahou/stats.ts';
import { ZHANG_HE } from '../fighters/zhang-he/stats.ts';
import { randomInt } from '../rules/random.ts';
import type { HazardPlan, Stage, Stats, Wave } from '../rules/setup.ts';
import type { Brawl, FighterKind } from '../rules/state.ts';
import { continueSurvival } from '../rules/survival.ts';
import { BEHIND, every, waveOf } from './waves.ts';

const BOSS_EVERY = 5;
const MOST_SOLDIERS = 8;
/** Each wave's foes have this many times the health of the last's. */
const HP_GROWTH = 1.05;

/** Each kind joins the draw a wave after the one before it. */
const SOLDIERS = [SWORD, SPEAR, BOW, SHIELD];
const HAZARD_KINDS: HazardPlan['kinds'] = ['log', 'rider', 'volley'];

/** Fights with the player's own best moves. */
const shadowOf = (kind: FighterKind): Stats => ({
  ...BOSS,
  kind,
  rank: 'shadow',
  hp: 380,
  bulk: 2.5,
  points: 8000,
  ai: bossAi(55, CHARGE, SWEEP, staggering(STORM)),
  rage: {
    pace: 1.2,
    ai: bossAi(40, { ...CHARGE, followUp: SWEEP }, staggering(STORM), { ...CHARGE, followUp: CHARGE }),
    calls: [],
  },
});

const bossesFor = (hero: FighterKind) => [XIAHOU_SHANG, ZHANG_HE, XIAHOU, shadowOf(hero)];

function waveAt(brawl: Brawl, wave: number): Wave {
  const drawFrom = <T>(all: readonly T[], known: number) =>
    all[randomInt(brawl, 0, Math.min(all.length, known) - 1)]!;
  const grown = (stats: Stats): Stats => ({
    ...stats,
    hp: stats.hp * HP_GROWTH ** (wave - 1),
  });
  const soldiers = (count: number) => Array.from({ length: count }, () => grown(drawFrom(SOLDIERS, wave)));
  if (wave % BOSS_EVERY === 0) {
    const bosses = bossesFor(brawl.heroes[0].kind);
    const turn = wave / BOSS_EVERY - 1;
    return waveOf(
      [grown(bosses[turn % bosses.length]!), BEHIND, ...soldiers(Math.min(turn, MOST_SOLDIERS / 2))],
      true,
    );
  }
  const count = Math.min(MOST_SOLDIERS, 3 + Math.floor(wave / 2));
  const hazardsKnown = Math.floor(wave / 3);
  const kinds =
    hazardsKnown > 0 ? [drawFrom(HAZARD_KINDS, hazardsKnown), drawFrom(HAZARD_KINDS, hazardsKnown)] : [];
  const hazards = kinds.length > 0 ? [every(Math.max(2, 6 - wave / 8), ...kinds)] : [];
  return waveOf(
    [...hazards, ...soldiers(Math.floor(count / 2)), BEHIND, ...soldiers(Math.ceil(count / 2))],
    true,
  );
}

const sendNextWave = (brawl: Brawl) => continueSurvival(brawl, (wave) => waveAt(brawl, wave));

export const survivalFor = (hero: FighterKind): Stage => ({
  name: 'survival',
  width: 1600,
  start: { x: 800, y: 330 },
  waves: [],
  jars: [],
  whenClear: sendNextWave,
  laterFoes: [...SOLDIERS, ...bossesFor(hero)],
  isSurvival: true,
});
