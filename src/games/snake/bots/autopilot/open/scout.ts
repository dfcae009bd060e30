import { type Cell, DIRECTIONS, type Direction, distance, opposite } from '../../../rules/grid.ts';
import { hasTrait } from '../../../rules/modifiers.ts';
import { headCell } from '../../../rules/snake.ts';
import { botRandom } from '../../bot-random.ts';
import type { Effort } from '../effort.ts';
import type { Rehearsal, Step } from '../rehearsal.ts';
import { Chart, NEVER } from './chart.ts';
import { Escape } from './escape.ts';
import { Pathfinder } from './pathfinder.ts';
import { type Target, Targets } from './targets.ts';

/** A rehearsal gives up when this many ways out have come to nothing. */
const MOST_SURPRISES = 4;
/** A longer route is rehearsed and taken one leg at a time. */
const MOST_LEG_STEPS = 80;
const MOST_WORK_FOR_TARGETS = 10_000;

export interface Plan {
  readonly steps: readonly Step[];
  /** Whether the snake lives through them, with a way on. */
  readonly isSafe: boolean;
  readonly meals: number;
  /** How many of the steps are a wander. */
  readonly wandered: number;
}

/** Draws routes from the chart, and rehearses them. */
export class Scout {
  private readonly draw = botRandom('scout');
  readonly escape: Escape;
  readonly chart: Chart;
  private readonly pathfinder: Pathfinder;
  private readonly targets: Targets;
  private readonly rehearsal: Rehearsal;

  constructor(rehearsal: Rehearsal, seat: number, effort: Effort) {
    this.rehearsal = rehearsal;
    this.chart = new Chart(rehearsal.game, seat, effort);
    this.pathfinder = new Pathfinder(this.chart, this.draw);
    this.escape = new Escape(this.chart, this.pathfinder);
    this.targets = new Targets(this.chart);
  }

  /** A route that wanders for some steps, and then makes for the nearest target or for any one. */
  routeToTarget(wanderSteps: number, isNearest: boolean): { ways: Direction[]; target: Target } | undefined {
    const { chart, pathfinder } = this;
    const { clearAt } = chart;
    chart.look(this.rehearsal.begin());
    const { hasItem } = chart.game;
    const workLeft = chart.effort.left;
    const all = this.targets.all();
    // On a large board, finding the targets can be work enough for one move. They are remembered for the next.
    if (all.length === 0 || workLeft - chart.effort.left > MOST_WORK_FOR_TARGETS) return undefined;
    const chosen = (isNearest && this.nearestPush(all)) || all[this.draw(all.length)]!;
    const wanted = isNearest ? all.filter((each) => !each.push || each === chosen) : [chosen];
    const pushFrom = chosen.push ? clearAt[chosen.push.onto]! + 1 : 0;
    if (chosen.push) clearAt[chosen.push.onto] = NEVER;

    const { ways, end } = pathfinder.wander(wanderSteps);
    let target: Target | undefined;
    const isAt = (cell: Cell, way: Direction, steps: number) => {
      if (hasItem[cell] === 0) return false;
      target = wanted.find(
        ({ item, push }) => item.cell === cell && (!push || (push.way === way && steps >= pushFrom)),
      );
      return target !== undefined;
    };
    const rest = pathfinder.shortest({ isAt, enoughSteps: NEVER }, end, ways.length);
    return rest && { ways: [...ways, ...rest].slice(0, MOST_LEG_STEPS), target: target! };
  }

  /** A plan that wanders for some steps, and then only stays alive. */
  stall(wanderSteps: number): Plan {
    const game = this.rehearsal.begin();
    const { eaten } = game;
    this.chart.look(game);
    this.follow(this.pathfinder.wander(wanderSteps).ways);
    const wandered = this.rehearsal.steps.length;
    const isSafe = this.survives();
    return { steps: this.rehearsal.steps, isSafe, meals: game.eaten - eaten, wandered };
  }

  /** Rehearses steps as far as the first meal, and tells whether each could be taken. */
  follow(ways: readonly Direction[]): boolean {
    const { rehearsal } = this;
    const { game } = rehearsal;
    const { eaten } = game;
    for (const way of ways) {
      if (!rehearsal.take(way)) return false;
      if (game.end || game.eaten > eaten) break;
    }
    return true;
  }

  /** Carries the rehearsal on for a lap, eating only if it must. */
  survives(): boolean {
    const { rehearsal, chart } = this;
    const { game } = rehearsal;
    for (let surprises = 0; surprises < MOST_SURPRISES && !game.end; surprises++) {
      const { eaten } = game;
      chart.look(game);
      const lap = this.escape.lap();
      if (lap && this.follow(lap) && game.eaten === eaten) return true;
      if (!lap && !this.barges()) break;
      if (chart.effort.isSpent) break;
    }
    return game.end === 'won' || hasTrait(game.setup.mods, 'cannotBeLost');
  }

  private nearestPush(targets: readonly Target[]): Target | undefined {
    const { chart } = this;
    const gap = ({ item, push }: Target) =>
      distance(chart.game.setup, headCell(chart.snake), chart.next(item.cell, opposite(push!.way)));
    return targets.filter(({ push }) => push).toSorted((a, b) => gap(a) - gap(b))[0];
  }

  /** With no way out, it eats what is in reach, or else takes any step. */
  private barges(): boolean {
    const { chart, rehearsal } = this;
    const isAt = (cell: Cell) => chart.game.foods.some((food) => food.cell === cell);
    const ways = this.pathfinder.shortest({ isAt, enoughSteps: NEVER });
    if (ways && this.follow(ways)) return true;
    this.follow(this.pathfinder.wander(MOST_SURPRISES).ways);
    return DIRECTIONS.some((way) => rehearsal.take(way));
  }
}
