import type { Cell } from '../../rules/grid.ts';
import { type Setup, isPuzzle, standardStart } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { BOARD_SIZES, PRESETS } from '../../setups/presets.ts';
import { puzzleEditorWords } from '../puzzle/words.ts';
import { editorWords } from '../words.ts';
import { estimateSteps, starStepsFor } from './level-stars.ts';

/** Links go further, but a larger board is too fine to draw on, or steer by, on a phone. */
export const LONGEST_DRAWN_SIDE = 64;

/** A level in the making, which may not be playable yet. Its start is always on the board. */
export interface Draft {
  readonly name: string;
  readonly setup: Setup;
  /** Walls beyond the edges of a board that has shrunk, as cells of the largest board. */
  readonly offcuts?: readonly Cell[];
  /** The author's quickest win on this very setup. */
  readonly bestSteps?: number;
  /** In a copy, the original level's steps for stars. */
  readonly starSteps?: Level['starSteps'];
}

export function blankDraft(seed: number): Draft {
  const size = BOARD_SIZES.small;
  return {
    name: '',
    setup: { ...PRESETS.classic.setup, ...size, starts: [standardStart(size, 3)], goal: 10, seed },
  };
}

export const titleOf = ({ name, setup }: Draft) =>
  name.trim() || (isPuzzle(setup) ? puzzleEditorWords : editorWords).untitled;

export function levelOf(draft: Draft): Level {
  const { setup, bestSteps, starSteps } = draft;
  // A puzzle has no stars, and its code claims no par.
  if (isPuzzle(setup)) return { name: titleOf(draft), setup, starSteps: [1, 1] };
  return {
    name: titleOf(draft),
    setup,
    starSteps: bestSteps ? starStepsFor(bestSteps) : (starSteps ?? starStepsFor(estimateSteps(setup))),
  };
}
