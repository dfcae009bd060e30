import { addItem, itemsOf, removeItem } from '../../rules/board.ts';
import { drawFairCell } from '../../rules/fairness.ts';
import type { Game } from '../../rules/game.ts';
import { type Direction, opposite, turned } from '../../rules/grid.ts';
import { planSteered } from '../../rules/plan.ts';
import { randomStream } from '../../rules/random.ts';
import type { ItemTable, Modifier } from '../rule.ts';

const STAGGER_STEPS = 8;
/** In quarter turns. A stagger goes straight on as often as it swerves. */
const STAGGER_TURNS = [0, 0, 1, -1];

export const isStaggering = ({ steps, notes }: Game) => steps < (notes.staggerUntilStep ?? 0);

declare module '../../rules/game.ts' {
  interface Notes {
    staggerUntilStep?: number;
  }
}

export const items = {
  poison: { nature: 'harmful', isLit: false, fields: {} as { serving: number } },
} satisfies ItemTable;

/** Each food has a poisoned twin, which takes the steering away for a while. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  placeFood(game, serving) {
    const cell = drawFairCell(game, 'poison', serving);
    if (cell !== undefined) addItem(game, { kind: 'poison', cell, serving });
  },
  steer(game) {
    if (!isStaggering(game)) return undefined;
    const { heading } = game.snakes[0]!;
    const isSafe = (turn: Direction) => planSteered(game, [turn]).every(({ outcome }) => outcome === 'pass');
    const safe = STAGGER_TURNS.map((turn) => turned(heading, turn)).filter(isSafe);
    return [
      safe.length > 0
        ? safe[randomStream(game.setup.seed, 'stagger', game.steps)(safe.length)]
        : lastResort(game, isSafe),
    ];
  },
  afterMove(game, { item, outcome }) {
    if (outcome !== 'pass' || item?.kind !== 'poison') return;
    removeItem(game, item);
    game.notes.staggerUntilStep = game.steps + STAGGER_STEPS;
  },
  afterEating(game, _snake, food) {
    for (const twin of itemsOf(game, 'poison')) if (twin.serving === food.serving) removeItem(game, twin);
  },
};

/** A lone head can still turn back. */
function lastResort({ snakes }: Game, isSafe: (turn: Direction) => boolean): Direction {
  const { heading } = snakes[0]!;
  return isSafe(opposite(heading)) ? opposite(heading) : heading;
}
