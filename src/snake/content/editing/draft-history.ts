import { type Setup, setupKey } from '../../rules/setup.ts';
import type { Draft } from './draft.ts';

const MOST_UNDOS = 200;

export interface History {
  readonly past: readonly Draft[];
  readonly present: Draft;
  readonly future: readonly Draft[];
  /** The stroke, or the slider, that made the present. */
  readonly gesture?: unknown;
}

export const historyOf = (present: Draft): History => ({ past: [], present, future: [] });

export const isSameSetup = (a: Setup, b: Setup) => a.seed === b.seed && setupKey(a) === setupKey(b);

/**
 * One gesture is one step to undo. It changes the setup as it was before the gesture, so a board
 * that is slid smaller and back again loses no walls.
 */
export function edited(history: History, change: (setup: Setup) => Setup, gesture?: unknown): History {
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_UNDOS);
  const before = past.at(-1)!;
  const setup = change(before.setup);
  const { name, setup: shown } = history.present;
  if (isSameSetup(setup, shown)) return history;
  // Star steps belong to the setup on which they were set.
  if (isSameSetup(setup, before.setup)) return { ...undone(history), future: [] };
  return { past, present: { name, setup }, future: [], gesture };
}

/** The name is left alone, since its field has an undo of its own. */
export function undone(history: History): History {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return {
    past: past.slice(0, -1),
    present: { ...past.at(-1)!, name: present.name },
    future: [present, ...future],
  };
}

export function redone(history: History): History {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return {
    past: [...past, present],
    present: { ...future[0]!, name: present.name },
    future: future.slice(1),
  };
}
