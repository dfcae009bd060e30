/** A setup's board as the first step finds it, worked out without starting a game, which may be impossible. */
import { type Cell, DIRECTIONS, type Direction, neighbour, wrappedNeighbour } from '../../rules/grid.ts';
import { hasTrait } from '../../rules/modifiers.ts';
import { type Setup, type Start, cellsOfStart, twinOf } from '../../rules/setup.ts';

export const UNREACHED = -1;

export interface Ground {
  /** The player's, then the mirror twin's if there is one. */
  readonly starts: readonly Start[];
  readonly isWall: Uint8Array;
  beside(cell: Cell, direction: Direction): Cell;
}

export function groundOf(setup: Setup): Ground {
  const { width, height, mods } = setup;
  const player = setup.starts[0]!;
  const starts = [player];
  const isWall = new Uint8Array(width * height);
  for (const cell of setup.walls) isWall[cell] = 1;
  if (hasTrait(mods, 'hasTwin')) {
    const last = isWall.length - 1;
    starts.push(twinOf(setup, player));
    const taken = [...cellsOfStart(setup, player), ...(setup.placed ?? []).map(({ cell }) => cell)];
    if (last % 2 === 0 && !taken.includes(last / 2)) isWall[last / 2] = 1;
  }
  const next = hasTrait(mods, 'joinsEdges') ? wrappedNeighbour : neighbour;
  return { starts, isWall, beside: (cell, direction) => next(setup, cell, direction) };
}

/** The fewest steps to each cell from the nearest of these. */
export function stepsFrom(ground: Ground, origins: readonly Cell[]): Int32Array {
  const steps = new Int32Array(ground.isWall.length).fill(UNREACHED);
  const queue = [...origins];
  for (const cell of origins) steps[cell] = 0;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = ground.beside(cell, direction);
      if (steps[next] !== UNREACHED || ground.isWall[next]) continue;
      steps[next] = steps[cell]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

export const openCellsOf = ({ isWall }: Ground): Cell[] => [...isWall.keys()].filter((cell) => !isWall[cell]);
