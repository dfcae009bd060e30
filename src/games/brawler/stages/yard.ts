import { CLEAVE, CUT, SOLDIER_AI } from '../fighters/common-stats.ts';
import { HUANG } from '../fighters/huang/stats.ts';
import { SUN } from '../fighters/sun/stats.ts';
import { SWORDSMAN } from '../fighters/swordsman/stats.ts';
import { sendWave } from '../rules/progress.ts';
import type { Stage, Stats } from '../rules/setup.ts';
import type { Brawl } from '../rules/state.ts';
import { BEHIND, every, waveOf } from './waves.ts';

const WIDTH = 1600;
const GATE_X = WIDTH - 40;
const REST_TICKS = 90;

/** Slow to strike, and every other blow knocks down, so that a recovery can be tried. */
const sparringPartner = (fighter: Stats): Stats => ({
  ...fighter,
  pace: 0.7,
  power: 0.7,
  points: 500,
  frailty: undefined,
  bracesIn: undefined,
  ai: {
    ...SOLDIER_AI,
    restTicks: 100,
    tactics: [
      { ...CUT, windUpTicks: 32 },
      { ...CLEAVE, windUpTicks: 36 },
    ],
  },
});

const RECRUIT = sparringPartner(SWORDSMAN);
const DRILL = waveOf([every(7, 'log'), BEHIND, RECRUIT, RECRUIT], true);

/** Recruits keep coming until the player makes for the gate. GO points to it once every move is done. */
function keepSparring(brawl: Brawl): void {
  const { heroes, lesson } = brawl;
  const leaver = heroes.find(
    ({ action, facing }) => (action === 'move' || action === 'run') && facing === 'right',
  );
  brawl.showsGo = lesson!.done.length === lesson!.moves.length;
  if (leaver && leaver.x >= GATE_X) brawl.end = 'cleared';
  else if (leaver) brawl.clearTicks = 0;
  else if (brawl.clearTicks >= REST_TICKS) sendWave(brawl, DRILL);
}

export const YARD: Stage = {
  name: 'yard',
  width: WIDTH,
  start: { x: 300, y: 250 },
  waves: [
    { foes: [{ stats: sparringPartner(SUN), x: 800, y: 350 }], triggerX: 300, locks: true },
    { foes: [{ stats: sparringPartner(HUANG), x: 1200, y: 280 }], triggerX: 800, locks: false },
  ],
  jars: [],
  whenClear: keepSparring,
  laterFoes: [RECRUIT],
  isLesson: true,
};
