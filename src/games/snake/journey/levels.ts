import type { RivalSetup } from '../modifiers/rival/habits/rival.ts';
import type { Level } from '../setups/level.ts';
import { BAMBOO } from './chapters/bamboo.ts';
import { CAVES } from './chapters/caves.ts';
import { type Design, levelOf } from './chapters/design.ts';
import { PEAKS } from './chapters/peaks.ts';
import { RIVER } from './chapters/river.ts';
import { SKY } from './chapters/sky.ts';
import { TOWN } from './chapters/town.ts';
import { RIVAL_DESIGNS } from './rivals/designs.ts';

const DESIGNS = { river: RIVER, bamboo: BAMBOO, town: TOWN, caves: CAVES, peaks: PEAKS, sky: SKY };

export type Chapter = keyof typeof DESIGNS;
export const CHAPTERS = Object.keys(DESIGNS) as Chapter[];

/** A level, and its place on the Journey. */
export interface JourneyLevel extends Pick<Design, 'id' | 'idea'> {
  /** From 1. */
  readonly number: number;
  readonly chapter: Chapter;
  /** Known without reading the level's picture. */
  readonly rival: RivalSetup['name'] | undefined;
  readonly level: Level;
}

export const JOURNEY_LEVELS: readonly JourneyLevel[] = CHAPTERS.flatMap((chapter) =>
  [...DESIGNS[chapter], RIVAL_DESIGNS[chapter]].map((design) => ({
    id: design.id,
    idea: design.idea,
    rival: design.setup.rival?.name,
    chapter,
    level: levelOf(design),
  })),
).map((entry, index) => ({ ...entry, number: index + 1 }));

export const levelsOf = (chapter: Chapter) => JOURNEY_LEVELS.filter((entry) => entry.chapter === chapter);

/** The stars of each level that has been won, by its id. One that was won only by rewinding has 0. */
export type Earned = ReadonlyMap<string, number>;

/** A level that is won stays open, even if a new one is put before it. */
export const isUnlocked = ({ id, number }: JourneyLevel, earned: Earned) =>
  number === 1 || earned.has(id) || earned.has(JOURNEY_LEVELS[number - 2]!.id);

/** The first level not yet won, or else the first with a star to spare. */
export const nextLevel = (earned: Earned) =>
  JOURNEY_LEVELS.find(({ id }) => !earned.has(id)) ?? JOURNEY_LEVELS.find(({ id }) => earned.get(id)! < 3);

/** The level whose number a link gives. */
export const levelNumbered = (text: string) => JOURNEY_LEVELS.find(({ number }) => String(number) === text);
