import { type Cell, type Direction, OUTSIDE, turned } from '../../../rules/grid.ts';
import { headCell, lengthOf } from '../../../rules/snake.ts';
import type { BotRandom } from '../../bot-random.ts';
import { type Chart, NEVER } from './chart.ts';

export interface Goal {
  /** Whether a route may end by entering this cell, this way, as its nth step. It is not asked about bare cells. */
  isAt(cell: Cell, way: Direction, steps: number): boolean;
  /** A route that lasts this many steps may end anywhere. */
  readonly enoughSteps: number;
}

const MOST_WINDING_TRIES = 300;
const STROLLS_ONE_WANDER_IN = 4;
const VEERS_ONE_STEP_IN = 4;
const MOST_STROLL_STEPS = 24;
const WINDING_STEP_COST = 6;

/** Suggests routes from the head, by the chart. */
export class Pathfinder {
  private readonly cameFrom: Int32Array;
  private readonly cameBy: Uint8Array;
  private readonly queue: Int32Array;
  /** Whether the latest search that failed had room enough to wait for some cell in its way to clear. */
  couldWait = false;
  private readonly chart: Chart;
  private readonly draw: BotRandom;

  constructor(chart: Chart, draw: BotRandom) {
    this.chart = chart;
    this.draw = draw;
    const cells = chart.clearAt.length;
    this.cameFrom = new Int32Array(cells);
    this.cameBy = new Uint8Array(cells);
    this.queue = new Int32Array(cells);
  }

  /** One of the shortest routes to a goal, for a head that is on `start` after `stepsTaken`. */
  shortest(goal: Goal, start = headCell(this.chart.snake), stepsTaken = 0): Direction[] | undefined {
    const { chart, cameFrom, cameBy, queue } = this;
    const { clearAt } = chart;
    const order = this.draw(8);
    const spin = order < 4 ? 1 : -1;
    const { enoughSteps } = goal;
    let reached = 1;
    let soonest = NEVER;
    cameFrom.fill(OUTSIDE);
    cameFrom[start] = queue[0] = start;
    for (let at = 0, steps = stepsTaken + 1; at < reached; steps++) {
      for (const end = reached; at < end; at++) {
        const from = queue[at]!;
        for (let turn = 0; turn < 4; turn++) {
          const way = turned(order, spin * turn);
          const cell = chart.next(from, way);
          if (cell === OUTSIDE || cameFrom[cell] !== OUTSIDE || !chart.admits(cell, way, steps)) continue;
          const clearStep = clearAt[cell]!;
          if (
            (clearStep > 0 && goal.isAt(cell, way, steps)) ||
            (steps >= enoughSteps && clearStep <= steps)
          ) {
            chart.effort.spend(reached);
            return [...this.waysBetween(start, from), way];
          }
          if (clearStep > steps) {
            soonest = Math.min(soonest, clearStep);
            continue;
          }
          cameFrom[cell] = from;
          cameBy[cell] = way;
          queue[reached++] = cell;
        }
      }
    }
    chart.effort.spend(reached);
    this.couldWait = stepsTaken + reached >= soonest;
    return undefined;
  }

  /** A route to a goal that takes its time, hugging whatever is in the way, so that the tail can move off. */
  winding(goal: Goal): Direction[] | undefined {
    const { chart } = this;
    const { clearAt } = chart;
    const length = lengthOf(chart.snake);
    const ways: Direction[] = [];
    let tries = 0;
    const search = (from: Cell): boolean => {
      const steps = ways.length + 1;
      for (const way of this.tightestFirst(from, steps)) {
        if (tries++ > MOST_WINDING_TRIES) return false;
        const cell = chart.next(from, way);
        const before = clearAt[cell]!;
        ways.push(way);
        if (steps >= goal.enoughSteps || (before > 0 && goal.isAt(cell, way, steps))) return true;
        clearAt[cell] = steps + length;
        const isFound = search(cell);
        clearAt[cell] = before;
        if (isFound) return true;
        ways.pop();
      }
      return false;
    };
    const isFound = search(headCell(chart.snake));
    chart.effort.spend(WINDING_STEP_COST * tries);
    return isFound ? ways : undefined;
  }

  /**
   * Some aimless steps, along whatever is in the way or toward any cell. The chart then shows them as body.
   * It may stop short, or go a little further.
   */
  wander(steps: number): { ways: Direction[]; end: Cell } {
    const { chart } = this;
    const { clearAt } = chart;
    const ways: Direction[] = [];
    const stroll = steps > 0 && this.draw(STROLLS_ONE_WANDER_IN) === 0 ? this.stroll() : undefined;
    let end = headCell(chart.snake);
    while (ways.length < (stroll?.length ?? steps)) {
      const way = stroll?.[ways.length] ?? this.hug(end, ways.length + 1);
      if (way === undefined) break;
      end = chart.next(end, way);
      clearAt[end] = ways.push(way) + Math.max(3, lengthOf(chart.snake));
    }
    chart.effort.spend(WINDING_STEP_COST * ways.length);
    return { ways, end };
  }

  private stroll(): Direction[] | undefined {
    const { clearAt } = this.chart;
    const waypoint = this.draw(clearAt.length);
    clearAt[waypoint] ||= 1;
    return this.shortest({
      isAt: (cell, _way, steps) => cell === waypoint && clearAt[cell]! <= steps,
      enoughSteps: MOST_STROLL_STEPS,
    });
  }

  private hug(from: Cell, steps: number): Direction | undefined {
    const open = this.tightestFirst(from, steps);
    return open[open.length > 1 && this.draw(VEERS_ONE_STEP_IN) === 0 ? this.draw(open.length) : 0];
  }

  /** The ways on from a cell, starting with the one that has fewest ways on in its turn. */
  private tightestFirst(from: Cell, steps: number): Direction[] {
    const { chart } = this;
    const first = this.draw(4);
    const ranks: number[] = [];
    for (let turn = 0; turn < 4; turn++) {
      const way = turned(first, turn);
      const cell = chart.next(from, way);
      if (!chart.allows(cell, way, steps)) continue;
      let exits = 0;
      for (let bend = -1; bend <= 1; bend++)
        if (chart.allows(chart.next(cell, turned(way, bend)), turned(way, bend), steps + 1)) exits++;
      const rank = 4 * (exits || 4) + turn;
      let at = ranks.length;
      for (; at > 0 && ranks[at - 1]! > rank; at--) ranks[at] = ranks[at - 1]!;
      ranks[at] = rank;
    }
    return ranks.map((rank) => turned(first, rank));
  }

  private waysBetween(start: Cell, end: Cell): Direction[] {
    const ways: Direction[] = [];
    for (let cell = end; cell !== start; cell = this.cameFrom[cell]!)
      ways.push(this.cameBy[cell] as Direction);
    return ways.toReversed();
  }
}
