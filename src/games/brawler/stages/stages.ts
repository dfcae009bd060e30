import { ARCHER as BOW } from '../fighters/archer/stats.ts';
import { SHIELD_BEARER as SHIELD } from '../fighters/shield-bearer/stats.ts';
import { SPEARMAN as SPEAR } from '../fighters/spearman/stats.ts';
import { SWORDSMAN as SWORD } from '../fighters/swordsman/stats.ts';
import { XIAHOU_SHANG } from '../fighters/xiahou-shang/stats.ts';
import { XIAHOU } from '../fighters/xiahou/stats.ts';
import { ZHANG_HE } from '../fighters/zhang-he/stats.ts';
import { winStage } from '../rules/progress.ts';
import type { Stage } from '../rules/setup.ts';
import { BEHIND, ambush, every, road } from './waves.ts';

const ROAD = { width: 6000, start: { x: 160, y: 350 }, whenClear: winStage } as const;

const food = (x: number, y: number) => ({ x, y, holds: 'food' }) as const;
const spirit = (x: number, y: number) => ({ x, y, holds: 'spirit' }) as const;

// Each new soldier or hazard is met alone on the road before it joins a crowd.
// A checkpoint is the number of a lock, so each stage keeps its four.

/** The camp teaches the jump: logs, the spear's low sweep, and Xiahou Shang. */
export const CAMP: Stage = {
  ...ROAD,
  name: '1',
  parTicks: 12_600,
  waves: [
    road(420, SWORD),
    road(800, SWORD, BEHIND, SWORD),
    ...ambush(
      1300,
      [SWORD, BEHIND, SWORD],
      [SWORD, SWORD, BEHIND, SWORD],
      [SWORD, SWORD, BEHIND, SWORD, SWORD],
    ),
    road(1600, every(2, 'log', 'log')),
    road(2150, SPEAR),
    ...ambush(
      2600,
      [SPEAR, BEHIND, SWORD],
      [every(5, 'log'), SWORD, SWORD, BEHIND, SWORD],
      [SPEAR, SWORD, BEHIND, SPEAR, SWORD],
    ),
    road(3200, BOW),
    road(3550, SWORD, BEHIND, BOW),
    ...ambush(
      4000,
      [SWORD, BOW, BEHIND, SWORD],
      [SPEAR, BEHIND, SPEAR, BOW],
      [every(5, 'log'), SPEAR, SWORD, BEHIND, SWORD, SWORD, BOW],
    ),
    road(4400, every(1.5, 'log', 'log', 'log')),
    ...ambush(5350, [XIAHOU_SHANG]),
  ],
  jars: [
    spirit(620, 300),
    food(1980, 400),
    spirit(2780, 275),
    food(3120, 330),
    food(4200, 400),
    food(5120, 300),
    spirit(5200, 400),
  ],
};

/** The bamboo pass teaches the side-step and the throw: riders, shields, and Zhang He. */
export const BAMBOO_PASS: Stage = {
  ...ROAD,
  name: '2',
  parTicks: 14_400,
  waves: [
    road(420, SHIELD),
    road(850, every(2, 'rider', 'rider')),
    ...ambush(
      1350,
      [SHIELD, BEHIND, SWORD],
      [SHIELD, BOW, BEHIND, SWORD],
      [every(5, 'rider'), SHIELD, SWORD, BEHIND, SWORD, SPEAR],
    ),
    road(2000, SHIELD, BOW),
    ...ambush(
      2650,
      [SHIELD, BOW, BEHIND, SHIELD, BOW],
      [every(3, 'rider'), SPEAR, BEHIND, SWORD, SWORD],
      [every(5, 'log'), SHIELD, SPEAR, BEHIND, SHIELD, SWORD],
    ),
    road(3100, every(1.5, 'rider', 'log', 'rider')),
    ...ambush(
      4000,
      [SHIELD, SHIELD, BEHIND, SHIELD],
      [every(4, 'rider', 'log'), SWORD, SWORD, SWORD, BEHIND, SWORD, SWORD, SWORD],
      [SHIELD, SPEAR, BEHIND, SHIELD, SPEAR, BOW],
    ),
    road(4600, SHIELD, BEHIND, SHIELD),
    ...ambush(5350, [ZHANG_HE]),
  ],
  jars: [
    spirit(700, 410),
    food(1820, 290),
    spirit(2420, 400),
    food(3050, 380),
    food(3800, 275),
    spirit(4200, 400),
    food(4900, 400),
    food(5520, 280),
  ],
};

/** Mount Dingjun sends formations under volleys, and then all of it together. */
export const MOUNT_DINGJUN: Stage = {
  ...ROAD,
  name: '3',
  parTicks: 15_600,
  waves: [
    road(420, every(1.6, 'volley', 'volley')),
    ...ambush(
      1200,
      [SHIELD, SPEAR, BEHIND, BOW],
      [every(5, 'volley'), SPEAR, SWORD, BEHIND, SPEAR, SWORD],
      [SHIELD, SHIELD, BOW, BEHIND, SHIELD],
    ),
    road(1600, every(1.3, 'log', 'volley', 'log', 'rider')),
    ...ambush(
      2600,
      [SHIELD, BOW, BEHIND, SHIELD, BOW],
      [every(4, 'log'), SWORD, SWORD, SWORD, BEHIND, SWORD, SWORD, SWORD],
      [every(5, 'rider'), SHIELD, SPEAR, BEHIND, SHIELD, SPEAR],
    ),
    road(3300, SHIELD, BEHIND, SPEAR),
    ...ambush(
      3950,
      [every(5, 'volley'), SHIELD, SHIELD, BEHIND, SHIELD, SWORD],
      [SPEAR, SWORD, BEHIND, SPEAR, BOW],
      [every(4, 'log', 'volley', 'rider'), SHIELD, SPEAR, SWORD, BEHIND, SHIELD, SWORD, BOW],
    ),
    road(4350, every(1.1, 'log', 'log', 'volley', 'log')),
    ...ambush(5350, [XIAHOU]),
  ],
  jars: [
    spirit(760, 290),
    food(1560, 410),
    spirit(2400, 280),
    food(2800, 400),
    food(3560, 300),
    food(4150, 275),
    food(5120, 330),
    spirit(5200, 400),
    food(5540, 400),
  ],
};
