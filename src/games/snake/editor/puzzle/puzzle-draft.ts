import { PUZZLE_SIDE } from '../../puzzles/limits.ts';
import { MODIFIERS, inRunningOrder } from '../../rules/modifiers.ts';
import { isPuzzle, standardStart } from '../../rules/setup.ts';
import { resized } from '../draft/draft-paper.ts';
import { type Draft, blankDraft } from '../draft/draft.ts';
import { rulesIn, withItems } from './puzzle-edits.ts';

/** Its cells are wide enough for a thumb on the smallest phone. */
const BLANK_SIZE = { width: 7, height: 7 };

export const blankPuzzle = (): Draft => ({
  name: '',
  setup: withItems({ ...blankDraft(0).setup, ...BLANK_SIZE, starts: [standardStart(BLANK_SIZE, 3)] }, []),
});

export function asPuzzle(draft: Draft): Draft {
  if (isPuzzle(draft.setup)) return draft;
  const [width, height] = [draft.setup.width, draft.setup.height].map((side) =>
    Math.min(side, PUZZLE_SIDE.max),
  );
  const cut = resized(draft, { width: width!, height: height! });
  return { ...cut, setup: withItems(cut.setup, []) };
}

export function asLevel(draft: Draft, seed: number): Draft {
  if (!isPuzzle(draft.setup)) return draft;
  const { width, height, starts, walls } = draft.setup;
  const mods = inRunningOrder(rulesIn(draft.setup.mods)).filter((name) => !MODIFIERS[name].needsPlacedItems);
  return { ...draft, setup: { ...blankDraft(seed).setup, width, height, starts, walls, mods } };
}
