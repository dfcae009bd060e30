import type { Game, Turns } from '../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction } from '../../rules/grid.ts';
import { plan } from '../../rules/plan.ts';
import { type Snake, headCell } from '../../rules/snake.ts';
import { commit, commitUnserved } from '../../rules/step.ts';
import { adjacent } from '../../rules/terrain.ts';
import { botRandom } from '../bot-random.ts';
import type { Sight } from '../bot.ts';
import { COSTS, type Effort } from './effort.ts';

/** Serving can search the whole board. On a larger one that takes too long, and what comes is seldom in the way. */
const MOST_CELLS_SERVED = 300;

export interface Step {
  readonly from: Cell;
  readonly way: Direction;
  readonly to: Cell;
}

/** Plays ahead by the real rules, on a copy of the game in which the bot draws the future for itself. */
export class Rehearsal {
  game: Game;
  /** Those taken since it began. */
  steps: Step[] = [];
  private readonly draw = botRandom('rehearsal');
  private readonly turns: Turns[];
  private readonly stepCost: number;
  private readonly sight: Sight;
  private readonly seat: number;
  private readonly effort: Effort;

  constructor(sight: Sight, seat: number, effort: Effort) {
    this.sight = sight;
    this.seat = seat;
    this.effort = effort;
    this.game = sight.imagine(0);
    this.turns = DIRECTIONS.map((way) => sight.snakes.map((_, each) => (each === seat ? way : undefined)));
    this.stepCost = COSTS.step + COSTS.stepEachModifier * this.game.setup.mods.length;
  }

  get snake(): Snake {
    return this.game.snakes[this.seat]!;
  }

  /** Goes back to the game as it stands, with another future. */
  begin(): Game {
    const { bodies, items } = this.sight;
    this.effort.spend(COSTS.copy + bodies.length / COSTS.cellsCopied + COSTS.item * items.size);
    this.steps = [];
    return (this.game = this.sight.imagine(this.draw(2 ** 31), this.game));
  }

  /** Takes a step, unless the snake would crash, wait or be turned another way. */
  take(way: Direction): boolean {
    const { game, snake, effort } = this;
    const moves = plan(game, this.turns[way]!);
    effort.spend(this.stepCost);
    for (const move of moves) {
      if (move.snake.player === this.seat && move.outcome !== 'pass') return false;
      if (move.snake === snake && move.heading !== way) return false;
    }
    const from = headCell(snake);
    this.steps.push({ from, way, to: adjacent(game, from, way) });
    (game.bodies.length > MOST_CELLS_SERVED ? commitUnserved : commit)(game, moves);
    effort.spend(COSTS.item * game.events.length);
    if (game.lastMealStep === game.steps) effort.spend(COSTS.meal * game.setup.foods);
    return true;
  }
}
