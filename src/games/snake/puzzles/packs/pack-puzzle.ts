import type { Milestone, Puzzle } from '../puzzle.ts';
import type { Seals } from '../storage/seals.ts';
import { puzzleWords } from '../words.ts';
import { canalsWords } from './canals/words.ts';
import { cliffsWords } from './cliffs/words.ts';
import { cloudsWords } from './clouds/words.ts';
import { gardenWords } from './garden/words.ts';
import { harbourWords } from './harbour/words.ts';
import { marketWords } from './market/words.ts';
import { moonWords } from './moon/words.ts';
import { PACKED_PUZZLES, PACK_NAMES, type PackName, type PackedPuzzle, puzzlesOf } from './packs.ts';
import { palaceWords } from './palace/words.ts';

const OPEN_AT_FIRST = 2;
export const SEALS_TO_OPEN = 5;

export const PACK_WORDS: Record<PackName, { title: string; about: string; names: Record<string, string> }> = {
  garden: gardenWords,
  cliffs: cliffsWords,
  market: marketWords,
  palace: palaceWords,
  harbour: harbourWords,
  moon: moonWords,
  canals: canalsWords,
  clouds: cloudsWords,
};

export const linkTo = ({ number }: PackedPuzzle) => `#/puzzle/${number}`;
export const sealKeyOf = ({ pack, id }: PackedPuzzle) => `${pack}/${id}`;
export const titleOf = ({ pack, id, number }: PackedPuzzle) =>
  puzzleWords.numbered(number, PACK_WORDS[pack].names[id]!);

export const sealsIn = (pack: PackName, seals: Seals) =>
  puzzlesOf(pack).flatMap((puzzle) => seals.get(sealKeyOf(puzzle)) ?? []);

/** Those of the eighty, without the daily puzzles'. */
export const packSeals = (seals: Seals) => PACK_NAMES.flatMap((pack) => sealsIn(pack, seals));

export function isOpen(pack: PackName, seals: Seals): boolean {
  const place = PACK_NAMES.indexOf(pack);
  return place < OPEN_AT_FIRST || sealsIn(PACK_NAMES[place - 1]!, seals).length >= SEALS_TO_OPEN;
}

/** The first open puzzle with no seal, from after this number and round to it again. */
export const nextUnsolved = (seals: Seals, after = 0) =>
  [...PACKED_PUZZLES.slice(after), ...PACKED_PUZZLES.slice(0, after)].find(
    (puzzle) => !seals.has(sealKeyOf(puzzle)) && isOpen(puzzle.pack, seals),
  );

function milestoneOf(packed: PackedPuzzle, before: Seals): Milestone | undefined {
  if (before.has(sealKeyOf(packed))) return undefined;
  if (packSeals(before).length === PACKED_PUZZLES.length - 1) return 'lastSeal';
  const opens = PACK_NAMES[PACK_NAMES.indexOf(packed.pack) + 1];
  const isEnough = sealsIn(packed.pack, before).length === SEALS_TO_OPEN - 1;
  return opens && isEnough && !isOpen(opens, before) ? { opens } : undefined;
}

export function packPuzzle(packed: PackedPuzzle): Puzzle {
  const { setup, par, number } = packed;
  return {
    link: linkTo(packed),
    title: titleOf(packed),
    setup,
    par,
    scene: packed.pack,
    sealKey: sealKeyOf(packed),
    milestone: (before) => milestoneOf(packed, before),
    next(seals) {
      const next = nextUnsolved(seals, number);
      return next && next !== packed
        ? { label: puzzleWords.next, link: linkTo(next) }
        : { label: puzzleWords.title, link: '#/puzzles' };
    },
  };
}
