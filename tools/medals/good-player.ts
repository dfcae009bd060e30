/** A bot with a person's reaction time and slips. Its figures are estimates: no people were measured. */
import type { Game } from '../../src/games/snake/rules/game.ts';
import { DIRECTIONS, type Direction, distance } from '../../src/games/snake/rules/grid.ts';
import { plan } from '../../src/games/snake/rules/plan.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { headCell, isIntoNeck, lengthOf } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { Survey } from './survey.ts';

const REACTION_MS = 250;
/** The chance that a turn comes a step late. It grows with the square of the speed. */
const SLIP = { chance: 0.03, atStepMs: 160 };
/** The same, within the reaction time after the head has jumped. */
const STARTLED_SLIP_CHANCE = 0.25;
/** In the dark, or with a twin to watch. */
const STRAINED_SLIPS = 2;
/** That a turn which is fatally late still comes within the moment of grace. */
const RESCUE_CHANCE = 0.85;
/** That it makes for a food without seeing that there is too little room that way. */
const OVERSIGHT_CHANCE = 0.05;
/** It gives up after this many steps without a meal. */
const PATIENCE_STEPS = 600;

/** Plays one run. Each `attempt` slips in other places. */
export function scoreOfGoodPlayer(setup: Setup, attempt: number): number {
  const game = startGame(setup);
  const draw = randomStream(setup.seed, 'good player', attempt);
  const happens = (chance: number) => draw(10_000) < chance * 10_000;
  const snake = game.snakes[0]!;
  const strain = game.snakes.length > 1 || setup.mods.includes('dark') ? STRAINED_SLIPS : 1;
  const isFresh = (atStep: number) => (game.steps - atStep + 1) * game.stepMs <= REACTION_MS;
  let jumpStep = -Infinity;

  while (!game.end && game.steps - game.lastMealStep < PATIENCE_STEPS) {
    const { heading } = snake;
    const safe = safeMoves(game);
    const meant = intention(game, safe, !isFresh(game.lastMealStep), !happens(OVERSIGHT_CHANCE));
    const slipChance = strain * SLIP.chance * (SLIP.atStepMs / game.stepMs) ** 2;
    const isLate = happens(Math.max(slipChance, isFresh(jumpStep) ? STARTLED_SLIP_CHANCE : 0));
    const isRescued = !safe.some(({ way }) => way === heading) && happens(RESCUE_CHANCE);
    const from = headCell(snake);
    step(game, [isLate && !isRescued ? heading : meant]);
    if (game.lastMealStep === game.steps && distance(setup, from, headCell(snake)) > 1) jumpStep = game.steps;
  }
  return snake.score;
}

function safeMoves(game: Game) {
  return DIRECTIONS.filter((way) => !isIntoNeck(game.snakes[0]!, way)).flatMap((way) => {
    const moves = plan(game, [way]);
    return moves.every(({ outcome }) => outcome === 'pass') ? [{ way, cell: moves[0]!.cell }] : [];
  });
}

function intention(
  game: Game,
  safe: ReturnType<typeof safeMoves>,
  hasFoundFood: boolean,
  isCareful: boolean,
): Direction {
  const snake = game.snakes[0]!;
  const survey = new Survey(game);
  const rooms = safe.map(({ cell }) => survey.roomAfter(cell, lengthOf(snake) + 1));
  const roomiest = safe.filter((_, index) => rooms[index] === Math.max(...rooms)).map(({ way }) => way);
  const toPrize = hasFoundFood
    ? survey.wayToPrize(isCareful ? roomiest : safe.map(({ way }) => way))
    : undefined;
  return toPrize ?? roomiest.find((way) => way === snake.heading) ?? roomiest[0] ?? snake.heading;
}
