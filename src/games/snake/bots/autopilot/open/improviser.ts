import { type Cell, DIRECTIONS, type Direction } from '../../../rules/grid.ts';
import { headCell, isIntoNeck, lengthOf } from '../../../rules/snake.ts';
import { botRandom } from '../../bot-random.ts';
import type { Bot, Sight } from '../../bot.ts';
import type { Effort } from '../effort.ts';
import type { Rehearsal, Step } from '../rehearsal.ts';
import { NEVER } from './chart.ts';
import type { Plan, Scout } from './scout.ts';
import type { Target } from './targets.ts';

/** Routes to try in a move when no safe lap is in hand, as just after a meal. With one, it tries one. */
const ROUTES_IN_A_HURRY = 6;
const LAPS_IN_A_HURRY = 30;
/** A meal is rehearsed with this many futures. */
const FUTURES = 6;
const MOST_WANDER_STEPS = 12;
/** A lap is renewed when this few steps of it are left, and by chance on one step in this many. */
const RENEWAL_STEPS = 6;
const RESERVE_WORK = 10_000;

/** Hunger reaches 1 after this many steps for each cell. Then it takes any risk, so that the run can end. */
const PATIENCE_STEPS_PER_CELL = 8;
/** Below this hunger, it takes no risk that it can see. */
const CALM_HUNGER = 0.5;
/** Above this, its plans are getting nowhere, and one step in a few is left to chance. */
const STARVING_HUNGER = 4;
const STRAYS_EVERY_STEPS = 3;
/** At its boldest, it accepts this many chokepoints for each segment. */
const CHOKEPOINTS_PER_SEGMENT = 0.1;

const isRestful = ({ isSafe, meals }: Plan) => isSafe && meals === 0;
/** Best is to live and eat little, and next best to die late. */
const worthOf = ({ steps, isSafe, meals }: Plan) => (isSafe ? NEVER - meals : steps.length);

/** For any board: takes a route to a target once every rehearsal of it ends well, and until then stays alive. */
export class Improviser implements Bot {
  private readonly draw = botRandom('improviser');
  /** The steps still to take, and the game's step on which the first is due. */
  private steps: readonly Step[] = [];
  private firstStep = 0;
  /** Where the steps lead. Without one, they only keep the snake alive. */
  private target?: Target;
  private isSafe = false;
  private eaten = -1;
  private wanderEndStep = 0;
  private mealStep = 0;
  /** When it last came to a target: a meal, a key or a push. */
  private gainStep = 0;
  private readonly sight: Sight;
  private readonly seat: number;
  private readonly rehearsal: Rehearsal;
  private readonly effort: Effort;
  private readonly scout: Scout;

  constructor(sight: Sight, seat: number, rehearsal: Rehearsal, effort: Effort, scout: Scout) {
    this.sight = sight;
    this.seat = seat;
    this.rehearsal = rehearsal;
    this.effort = effort;
    this.scout = scout;
  }

  choose(): Direction {
    this.catchUp();
    const isStarving = this.hungerSince(this.mealStep) > STARVING_HUNGER;
    if (isStarving && this.draw(STRAYS_EVERY_STEPS) === 0) return this.anyWay();
    if (!this.target) this.seekTarget(isStarving ? 1 : this.hungerSince(this.gainStep));
    if (!this.target) this.stall();
    return this.steps[0]?.way ?? this.anyWay();
  }

  route(): Cell[] {
    const ahead = this.steps.slice(this.sight.steps() - this.firstStep);
    return ahead.slice(0, this.target ? undefined : 1).map(({ to }) => to);
  }

  /** Drops the steps that were taken, and the rest too if the game has not gone as rehearsed. */
  private catchUp(): void {
    const { sight, seat, target } = this;
    const snake = sight.snakes[seat]!;
    const now = sight.steps();
    const steps = this.steps.slice(now - this.firstStep);
    const hasEaten = snake.eaten !== this.eaten;
    if (hasEaten) this.mealStep = now;
    if (hasEaten || (target && steps.length === 0)) this.gainStep = now;
    this.eaten = snake.eaten;
    this.firstStep = now;
    const holds =
      !hasEaten &&
      steps[0]?.from === headCell(snake) &&
      sight.outcomeOf(seat, steps[0].way) === 'pass' &&
      (!target || sight.itemAt(target.item.cell)?.kind === target.item.kind);
    if (holds) this.steps = steps;
    else this.adopt([], false);
  }

  private adopt(steps: readonly Step[], isSafe: boolean, target?: Target): void {
    this.steps = steps;
    this.isSafe = isSafe;
    this.target = target;
  }

  private hungerSince(step: number): number {
    return (this.sight.steps() - step) / (PATIENCE_STEPS_PER_CELL * this.sight.bodies.length);
  }

  private seekTarget(hunger: number): void {
    const { scout, draw } = this;
    const routes = this.isSafe ? 1 : ROUTES_IN_A_HURRY;
    for (let tried = 0; tried < routes && !this.target && (tried === 0 || this.canAffordMore()); tried++) {
      const isDirect = this.isSafe ? draw(2) === 0 : tried === 0;
      const route = scout.routeToTarget(isDirect ? 0 : draw(MOST_WANDER_STEPS), isDirect);
      const steps = route && this.vet(route.ways, hunger);
      if (steps) this.adopt(steps, true, route.target);
    }
  }

  /** The steps of a route, if it is safe enough for so hungry a snake. */
  private vet(ways: readonly Direction[], hunger: number): Step[] | undefined {
    const { scout, rehearsal } = this;
    const { eaten } = rehearsal.game;
    if (!scout.follow(ways)) return undefined;
    const steps = [...rehearsal.steps];
    if (hunger >= 1 || rehearsal.game.end === 'won') return steps;
    const eats = rehearsal.game.eaten > eaten;
    const boldness = Math.max(0, (hunger - CALM_HUNGER) / (1 - CALM_HUNGER));
    if (eats) {
      const limit = Math.floor(
        Math.ceil(boldness) + boldness ** 2 * lengthOf(rehearsal.snake) * CHOKEPOINTS_PER_SEGMENT,
      );
      scout.chart.look(rehearsal.game);
      if (scout.escape.chokepoints(limit) > limit) return undefined;
    }
    if (!scout.survives()) return undefined;
    for (let future = 1; eats && future < FUTURES * (1 - boldness) && this.canAffordMore(); future++) {
      rehearsal.begin();
      if (!scout.follow(ways) || !scout.survives()) return undefined;
    }
    return steps;
  }

  /** Keeps a safe lap in hand, and now and then tries another, so that the body takes new shapes. */
  private stall(): void {
    const now = this.sight.steps();
    const hasLap = this.isSafe && this.steps.length > RENEWAL_STEPS;
    if (hasLap && (now < this.wanderEndStep || this.draw(RENEWAL_STEPS) > 0 || this.effort.isSpent)) return;
    const best = this.bestLap(hasLap ? 1 : LAPS_IN_A_HURRY);
    const beatsRest = !this.isSafe && (best.isSafe || best.steps.length >= this.steps.length);
    if (!isRestful(best) && !beatsRest) return;
    this.adopt(best.steps, isRestful(best));
    this.wanderEndStep = now + best.wandered;
  }

  /** In danger it tries the most direct way out first, and otherwise second. */
  private bestLap(mostTries: number): Plan {
    const { scout, effort } = this;
    const lap = (tried: number) =>
      scout.stall(tried === Number(this.isSafe) || effort.isSpent ? 0 : 1 + this.draw(MOST_WANDER_STEPS));
    let best = lap(0);
    for (let tried = 1; tried < mostTries && !isRestful(best) && !effort.isSpent; tried++) {
      const other = lap(tried);
      if (worthOf(other) > worthOf(best)) best = other;
    }
    return best;
  }

  /** Whether there is work left for one more search, even of the whole board. */
  private canAffordMore(): boolean {
    return this.effort.left > RESERVE_WORK + this.sight.bodies.length;
  }

  private anyWay(): Direction {
    const { sight, seat } = this;
    const snake = sight.snakes[seat]!;
    const passing = DIRECTIONS.filter((way) => sight.outcomeOf(seat, way) === 'pass');
    const forward = passing.filter((way) => !isIntoNeck(snake, way));
    // With no way on, the neck passes only where the rules let a snake turn back.
    const ways = forward.length > 0 ? forward : passing;
    this.adopt([], false);
    return ways.length > 0 ? ways[this.draw(ways.length)]! : snake.heading;
  }
}
