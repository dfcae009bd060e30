/** Ways to stay alive without eating. A head that gets onto its own trail can follow it round for ever. */
import { isFree } from '../../../rules/board.ts';
import { nearHeads } from '../../../rules/fairness.ts';
import type { Cell, Direction } from '../../../rules/grid.ts';
import { hooksOf } from '../../../rules/modifiers.ts';
import { entryOf, headCell, lengthOf } from '../../../rules/snake.ts';
import { type Chart, NEVER } from './chart.ts';
import type { Goal, Pathfinder } from './pathfinder.ts';

/** A route that lasts this much longer than the body has left all of it behind, and needs no trail. */
const SPARE_STEPS = 5;
const MOST_STEPS = 150;

export class Escape {
  private readonly chart: Chart;
  private readonly pathfinder: Pathfinder;

  constructor(chart: Chart, pathfinder: Pathfinder) {
    this.chart = chart;
    this.pathfinder = pathfinder;
  }

  /** A way out, and once round the trail after it. */
  lap(): Direction[] | undefined {
    const { chart } = this;
    const { snake } = chart;
    const wayOut = this.wayOut();
    const joined = wayOut && chart.trailSegmentAt(this.cellsAlong(wayOut).at(-1)!);
    if (joined === undefined) return wayOut;
    const ways = [...wayOut!];
    for (let segment = joined + 1; segment <= snake.head && ways.length < MOST_STEPS; segment++)
      ways.push(entryOf(snake, segment));
    return ways;
  }

  /** How many free cells would each close the last way out, if something came there. It stops once past `limit`. */
  chokepoints(limit: number): number {
    const { game, clearAt, effort } = this.chart;
    const wayOut = this.wayOut();
    if (!wayOut) return 0;
    // Nothing harmful appears near a head, but any food can, and one that moves the head is as bad.
    const near = hooksOf(game).destination.length > 0 ? undefined : nearHeads(game);
    let suspects = this.cellsAlong(wayOut).filter((cell) => isFree(game, cell) && !near?.has(cell));
    let count = 0;
    while (suspects.length > 0 && count <= limit && !effort.isSpent) {
      const cell = suspects.shift()!;
      clearAt[cell] = NEVER;
      const other = this.wayOut();
      clearAt[cell] = 0;
      if (other) {
        const cells = this.cellsAlong(other);
        suspects = suspects.filter((each) => cells.includes(each));
      } else count++;
    }
    return count;
  }

  private wayOut(): Direction[] | undefined {
    const { chart, pathfinder } = this;
    const goal: Goal = {
      isAt: (cell, _way, steps) => chart.clearAt[cell]! <= steps && chart.trailSegmentAt(cell) !== undefined,
      enoughSteps: Math.min(lengthOf(chart.snake) + SPARE_STEPS, MOST_STEPS),
    };
    return pathfinder.shortest(goal) ?? (pathfinder.couldWait ? pathfinder.winding(goal) : undefined);
  }

  private cellsAlong(ways: readonly Direction[]): Cell[] {
    let cell = headCell(this.chart.snake);
    return ways.map((way) => (cell = this.chart.next(cell, way)));
  }
}
