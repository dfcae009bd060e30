import { ARCHER as BOW } from '../fighters/archer/stats.ts';
import { HUANG } from '../fighters/huang/stats.ts';
import { SHIELD_BEARER as SHIELD } from '../fighters/shield-bearer/stats.ts';
import { SPEARMAN as SPEAR } from '../fighters/spearman/stats.ts';
import { SUN } from '../fighters/sun/stats.ts';
import { SWORDSMAN as SWORD } from '../fighters/swordsman/stats.ts';
import { XIAHOU } from '../fighters/xiahou/stats.ts';
import { OFF_STAGE_PX } from '../rules/geometry.ts';
import type { Entry, Stage, Stats } from '../rules/setup.ts';
import { type HeroKind, type StageName, VIEW } from '../rules/state.ts';
import { rival, shadow, sparringPartner } from './hero-foes.ts';

/** In a wave, those listed after this come from the left. The others come from the right. */
const BEHIND = 'behind';
type Wave = readonly (Stats | typeof BEHIND)[];

/** Each starts a little further out, so that they arrive one by one. */
const FILE_GAP_PX = 45;
const LANES = [345, 290, 410, 320, 380];

function entriesOf(wave: Wave, centreX: number, triggerX: number, locks: boolean): Entry[] {
  const enemies = wave.filter((each) => each !== BEHIND);
  const ahead = wave.includes(BEHIND) ? wave.indexOf(BEHIND) : wave.length;
  const offsetPx = (place: number) => VIEW.width / 2 + OFF_STAGE_PX + place * FILE_GAP_PX;
  return enemies.map((stats, index) => ({
    stats,
    x: centreX + (index < ahead ? offsetPx(index) : -offsetPx(index - ahead)),
    y: LANES[index % LANES.length] ?? 0,
    triggerX,
    locks: locks && index === enemies.length - 1,
  }));
}

/** Enemies met on the road, who leave the camera free. */
const patrol = (x: number, wave: Wave): Entry[] => entriesOf(wave, x, x, false);

/** A camera lock. Later waves are triggered from the view's left edge, so each follows the last at once. */
const ambush = (x: number, ...waves: readonly Wave[]): Entry[] =>
  waves.flatMap((wave, index) => entriesOf(wave, x, index === 0 ? x : x - VIEW.width / 2, true));

const ROAD = { width: 6000, start: { x: 160, y: 350 } } as const;

const food = (x: number, y: number) => ({ x, y, holds: 'food' }) as const;
const spirit = (x: number, y: number) => ({ x, y, holds: 'spirit' }) as const;

/** A new kind of soldier is met alone on the road before it joins a crowd. */
export const STAGES: Readonly<Record<StageName, (hero: HeroKind) => Omit<Stage, 'name'>>> = {
  yard: () => ({
    width: 1600,
    start: { x: 300, y: 250 },
    queue: [
      { stats: sparringPartner(SUN), x: 800, y: 350, triggerX: 300, locks: true },
      { stats: sparringPartner(HUANG), x: 1200, y: 280, triggerX: 800, locks: false },
    ],
    jars: [],
    keepsSpiritFull: true,
  }),

  // The camp teaches the sword, the spear and the bow.
  1: (hero) => ({
    ...ROAD,
    queue: [
      ...patrol(420, [SWORD]),
      ...patrol(800, [SWORD, SWORD]),
      ...ambush(1300, [SWORD, SWORD], [SWORD, SWORD, BEHIND, SWORD], [SWORD, BEHIND, SWORD, SWORD]),
      ...patrol(1950, [SPEAR]),
      ...ambush(2600, [SPEAR, SWORD], [SWORD, SWORD, BEHIND, SPEAR], [SPEAR, SWORD, BEHIND, SPEAR, SWORD]),
      ...patrol(3250, [BOW]),
      ...patrol(3550, [SWORD, BOW]),
      ...ambush(
        4000,
        [SWORD, SWORD, BOW],
        [SPEAR, BOW, BEHIND, SWORD],
        [SWORD, SPEAR, BOW, BEHIND, SWORD, SWORD],
      ),
      ...patrol(4650, [SPEAR, SWORD]),
      ...ambush(5350, [rival(hero)]),
    ],
    jars: [
      spirit(620, 300),
      food(1780, 400),
      spirit(2820, 275),
      food(3120, 330),
      food(4260, 425),
      food(5080, 300),
      spirit(5160, 410),
    ],
  }),

  // The bamboo pass brings shields, and ambushes from behind.
  2: (hero) => ({
    ...ROAD,
    queue: [
      ...patrol(420, [SHIELD]),
      ...patrol(850, [SWORD, BEHIND, SWORD]),
      ...ambush(1350, [SHIELD, SWORD], [SHIELD, BOW, BEHIND, SWORD], [SWORD, BEHIND, SWORD, SWORD, SPEAR]),
      ...patrol(2000, [BOW, BOW]),
      ...ambush(
        2650,
        [BOW, SWORD, BEHIND, BOW],
        [SHIELD, SPEAR, BEHIND, SWORD],
        [SPEAR, SPEAR, BEHIND, SHIELD, BOW],
      ),
      ...patrol(3350, [SPEAR, BEHIND, SWORD, SWORD]),
      ...ambush(
        4000,
        [SHIELD, BEHIND, SHIELD],
        [SWORD, SWORD, SWORD, BEHIND, SWORD, SWORD],
        [SHIELD, SPEAR, BOW, BEHIND, SPEAR, SWORD],
      ),
      ...patrol(4650, [SHIELD, BOW]),
      ...ambush(5350, [shadow(hero)]),
    ],
    jars: [
      spirit(700, 410),
      food(1820, 290),
      spirit(2420, 420),
      food(3150, 380),
      food(3760, 275),
      spirit(4250, 430),
      food(5060, 400),
      food(5620, 280),
    ],
  }),

  // Mount Dingjun sends formations: shields in front, spears and bows behind.
  3: () => ({
    ...ROAD,
    queue: [
      ...patrol(420, [SWORD, SPEAR]),
      ...ambush(
        1200,
        [SHIELD, SPEAR, BOW],
        [SPEAR, SPEAR, BEHIND, SPEAR],
        [SHIELD, SWORD, BEHIND, SWORD, BOW],
      ),
      ...patrol(1900, [SHIELD, BOW, BEHIND, SWORD]),
      ...ambush(
        2600,
        [BOW, BOW, BEHIND, BOW],
        [SWORD, SWORD, SWORD, BEHIND, SWORD, SWORD, SWORD],
        [SHIELD, SPEAR, BEHIND, SHIELD, SPEAR],
      ),
      ...patrol(3300, [SPEAR, BOW]),
      ...ambush(
        3950,
        [SHIELD, SHIELD, BOW, BOW],
        [SWORD, SPEAR, BEHIND, SWORD, SPEAR],
        [SHIELD, SPEAR, BOW, BEHIND, SWORD, SWORD, BOW],
      ),
      ...patrol(4600, [SWORD, SWORD]),
      ...ambush(5350, [XIAHOU]),
    ],
    jars: [
      spirit(760, 290),
      food(1700, 410),
      spirit(2360, 280),
      food(2880, 420),
      food(3560, 300),
      food(4220, 275),
      food(5020, 330),
      spirit(5120, 420),
      food(5640, 425),
    ],
  }),
};
