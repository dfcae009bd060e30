import type { Level } from '../setups/level.ts';
import { BAMBOO } from './chapters/bamboo.ts';
import { CAVES } from './chapters/caves.ts';
import { type Design, levelOf } from './chapters/design.ts';
import { PEAKS } from './chapters/peaks.ts';
import { RIVER } from './chapters/river.ts';
import { TOWN } from './chapters/town.ts';

const DESIGNS = { river: RIVER, bamboo: BAMBOO, town: TOWN, caves: CAVES, peaks: PEAKS };

export type Chapter = keyof typeof DESIGNS;
export const CHAPTERS = Object.keys(DESIGNS) as Chapter[];

/** A level, and its place on the Journey. */
export interface Stop {
  readonly id: Design['id'];
  /** From 1. */
  readonly number: number;
  readonly chapter: Chapter;
  readonly level: Level;
}

export const STOPS: readonly Stop[] = CHAPTERS.flatMap((chapter) =>
  DESIGNS[chapter].map((design) => ({ id: design.id, chapter, level: levelOf(design) })),
).map((stop, index) => ({ ...stop, number: index + 1 }));

/** The stars of each level that has been won, by its id. */
export type Earned = ReadonlyMap<string, number>;

/** A level that is won stays open, even if a new one is put before it. */
export const isUnlocked = ({ id, number }: Stop, earned: Earned) =>
  number === 1 || earned.has(id) || earned.has(STOPS[number - 2]!.id);

/** The first level not yet won, or else the first with a star to spare. */
export const nextStop = (earned: Earned) =>
  STOPS.find(({ id }) => !earned.has(id)) ?? STOPS.find(({ id }) => earned.get(id)! < 3);

/** As a link gives its number. */
export const stopNumbered = (text: string) => STOPS.find(({ number }) => String(number) === text);
