import { DIRECTIONS } from '../../rules/grid.ts';
import { inRunningOrder } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { journeyLevelWords } from '../words.ts';

/** A level as it is written in a chapter's file. */
export interface Design extends Pick<Level, 'starSteps'> {
  readonly id: keyof typeof journeyLevelWords;
  /** What the picture does not show. */
  readonly setup: Pick<Setup, 'mods' | 'stepMs' | 'goal' | 'seed'> & { readonly foods?: number };
  /** `#` is a wall, `.` is free, `o` is the body, and `^`, `>`, `v` or `<` is the head. */
  readonly picture: string;
}

const HEADS = '^>v<';

export function levelOf({ id, picture, starSteps, setup: { mods, foods = 1, ...rules } }: Design): Level {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const marks = rows.flat();
  const cellsMarked = (wanted?: string) => marks.flatMap((mark, cell) => (mark === wanted ? [cell] : []));
  const length = cellsMarked('o').length + 1;
  const setup: Setup = {
    ...rules,
    width: rows[0]!.length,
    height: rows.length,
    starts: DIRECTIONS.flatMap((heading) =>
      cellsMarked(HEADS[heading]).map((head) => ({ head, heading, length })),
    ),
    walls: cellsMarked('#'),
    pace: 1,
    points: 1,
    foods,
    mods: inRunningOrder(mods),
  };
  return { name: journeyLevelWords[id].name, setup, starSteps };
}
