import type { Game } from '../../rules/game.ts';
import { DIRECTIONS } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';
import { MOVE_LETTERS } from '../../setups/picture.ts';
import { playMoves } from './move.ts';
import { StateSpace, WON } from './state-space.ts';

export const MOST_STATES = 1_000_000;
const STATES_BETWEEN_REPORTS = 8192;

export type Solution = { readonly outcome: 'solved'; readonly moves: string; readonly states: number };
export type Verdict = Solution | { readonly outcome: 'unsolvable' | 'tooLarge'; readonly states: number };
export type Advice = Verdict & { readonly undos: number };

interface Options {
  readonly mostStates?: number;
  /** A longer solution counts as none. */
  readonly mostMoves?: number;
  readonly onProgress?: (states: number) => void;
}

/** Proves the shortest solution. The setup's modifiers must have been loaded. */
export function solve(setup: Setup, options?: Options): Verdict {
  const space = new StateSpace(setup);
  return search(space, space.game, options);
}

/**
 * A shortest solution from the end of these moves or, if there is none, from as few moves before as there is one.
 * A search that fails has shown all its positions to be lost, so the next one need not enter them.
 */
export function solveAfter(setup: Setup, moves: string, options?: Options): Advice {
  const space = new StateSpace(setup);
  for (let undos = 0; ; undos++) {
    const verdict = search(space, playMoves(setup, moves.slice(0, moves.length - undos))!.game, options);
    if (verdict.outcome !== 'unsolvable' || undos === moves.length) return { ...verdict, undos };
  }
}

/** Breadth first, through the positions that the space has not yet numbered. */
function search(
  space: StateSpace,
  from: Game,
  { mostStates = MOST_STATES, mostMoves = Infinity, onProgress }: Options = {},
): Verdict {
  const first = space.size;
  if (from.end || space.positionOf(from) < first) return { outcome: 'unsolvable', states: space.size };
  /** For each position from the first, the one before it and the move between them. */
  const ways = [0];
  let [depth, depthEnd] = [0, first];

  for (let position = first; position < space.size; position++) {
    if (position === depthEnd) [depth, depthEnd] = [depth + 1, space.size];
    if (depth > mostMoves) break;
    if (space.size > mostStates) return { outcome: 'tooLarge', states: space.size };
    if ((position + 1) % STATES_BETWEEN_REPORTS === 0) onProgress?.(space.size);
    for (const direction of DIRECTIONS) {
      const next = space.next(position, direction);
      if (next === first + ways.length) ways.push((position - first) * 4 + direction);
      if (next !== WON) continue;
      let moves = MOVE_LETTERS[direction]!;
      for (let way = position - first; way > 0; way = ways[way]! >> 2)
        moves = MOVE_LETTERS[ways[way]! & 3] + moves;
      return { outcome: 'solved', moves, states: space.size };
    }
  }
  return { outcome: 'unsolvable', states: space.size };
}
