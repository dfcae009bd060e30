import type { Cell } from '../../rules/grid.ts';
import { type Setup, setupKey } from '../../rules/setup.ts';
import { cleared, cutFrom, paperOf } from './draft-paper.ts';
import type { Draft } from './draft.ts';

const MOST_UNDOS = 200;

/** The way to a neighbouring draft. It holds only the walls that differ, so a history is small to store. */
export interface Step {
  readonly bare: Draft;
  /** Cells of the paper. */
  readonly flipped: readonly Cell[];
}

export interface History {
  readonly past: readonly Step[];
  readonly present: Draft;
  readonly future: readonly Step[];
  /** The stroke, or the slider, that made the present. */
  readonly gesture?: unknown;
}

export const historyOf = (present: Draft): History => ({ past: [], present, future: [] });

export const isSameSetup = (a: Setup, b: Setup) => a.seed === b.seed && setupKey(a) === setupKey(b);

export const isSameDrawing = (a: Draft, b: Draft) =>
  isSameSetup(a.setup, b.setup) && a.offcuts?.join() === b.offcuts?.join();

function inOnlyOne(a: readonly Cell[], b: readonly Cell[]): Cell[] {
  const cells = new Set(a);
  for (const cell of b) if (!cells.delete(cell)) cells.add(cell);
  return [...cells];
}

const stepBetween = (from: Draft, to: Draft): Step => ({
  bare: cleared({ ...to, name: '' }),
  flipped: inOnlyOne(paperOf(from), paperOf(to)),
});

/** The name is left alone, since its field has an undo of its own. */
const afterStep = (from: Draft, { bare, flipped }: Step) =>
  cutFrom(inOnlyOne(paperOf(from), flipped), { ...bare, name: from.name });

const followedBy = ({ past, present }: History, next: Draft): History => ({
  past: [...past, stepBetween(next, present)].slice(-MOST_UNDOS),
  present: next,
  future: [],
});

/** One gesture is one step to undo: each part of it changes the draft as it was before the gesture. */
export function edited(history: History, change: (draft: Draft) => Draft, gesture?: unknown): History {
  const before = gesture !== undefined && gesture === history.gesture ? undone(history) : history;
  // The steps for stars hold only for the setup that they were measured on.
  const { bestSteps: _best, starSteps: _stars, ...draft } = change(before.present);
  if (isSameDrawing(draft, history.present)) return history;
  if (isSameDrawing(draft, before.present)) return { ...before, future: [] };
  return { ...followedBy(before, draft), gesture };
}

/** Takes in a draft that was made elsewhere. If it is drawn differently, that is a step to undo. */
export function caughtUp(history: History, draft: Draft): History {
  const { past, present, future } = history;
  return isSameDrawing(draft, present) ? { past, present: draft, future } : followedBy(history, draft);
}

export function undone(history: History): History {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  const earlier = afterStep(present, past.at(-1)!);
  return { past: past.slice(0, -1), present: earlier, future: [stepBetween(earlier, present), ...future] };
}

export function redone(history: History): History {
  const { present, future } = history;
  if (future.length === 0) return history;
  return { ...followedBy(history, afterStep(present, future[0]!)), future: future.slice(1) };
}
