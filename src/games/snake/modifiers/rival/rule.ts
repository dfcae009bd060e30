import { addSnake, itemAt, removeItem } from '../../rules/board.ts';
import { openSides } from '../../rules/fairness.ts';
import { serveFoods } from '../../rules/food.ts';
import type { Game, Move } from '../../rules/game.ts';
import { type Cell, DIRECTIONS } from '../../rules/grid.ts';
import { headsMeet, tailLeaves } from '../../rules/plan.ts';
import { headCell } from '../../rules/snake.ts';
import type { ItemTable, Modifier } from '../rule.ts';
import { tusk } from './habits/charge.ts';
import { flurry, magpie, puddle } from './habits/foragers.ts';
import { hush } from './habits/hunt.ts';
import { king } from './habits/king.ts';
import { type Habit, type Rival, type RivalName, keepStill, rivalIn } from './habits/rival.ts';
import { holdsBodyOf } from './habits/routes.ts';

export const items = {
  stalk: { nature: 'fixed', isLit: false },
  coin: { nature: 'harmless', isLit: true },
  pearl: { nature: 'prize', isLit: true, mayAppearNear: true },
} satisfies ItemTable;

const HABITS: Record<RivalName, Habit> = { puddle, tusk, magpie, hush, flurry, king };

const isAttacking = ({ mood }: Rival) => mood === 'charging' || mood === 'hunting';

/** Whether this step brings the rival, or its fire, onto any part of the player. */
function isStruck(game: Game, [player, attack]: readonly Move[]): boolean {
  const rival = rivalIn(game);
  const isHit = (cell: Cell) =>
    cell === player!.cell || (holdsBodyOf(game, 0, cell) && !tailLeaves(player!, cell));
  return rival.mood === 'breathing' ? rival.marks.some(isHit) : !!attack && isHit(attack.cell);
}

/** A rival's meal scores nothing, and is not counted among the game's. Gives whether it had one. */
function feed(game: Game, rival: Rival): boolean {
  const food = itemAt(game, headCell(rival));
  if (food?.kind !== 'food') return false;
  removeItem(game, food);
  rival.eaten++;
  game.servingsOwed++;
  serveFoods(game);
  return true;
}

function takeTurn(game: Game, rival: Rival): void {
  const { name, feats, appetite } = game.setup.rival!;
  const hasEaten = feed(game, rival);
  rival.stillSteps = Math.max(0, rival.stillSteps - 1);
  rival.turn = HABITS[name].think(game, rival, hasEaten);
  if (feats > 0 && rival.feats >= feats) game.end = 'won';
  else if (appetite > 0 && rival.eaten >= appetite) game.end = 'rival';
}

function howItEnded(game: Game): string | null {
  if (game.end === 'hazard') return rivalIn(game).mood;
  if (game.end === 'rival') return game.snakes[0]!.alive ? 'full' : 'bumped';
  return game.end;
}

/** A second snake that steers itself by a habit, which the setup names. It never crashes: it waits instead. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  start(game) {
    const { name, start, spots } = game.setup.rival!;
    addSnake(game, start);
    keepStill(Object.assign(rivalIn(game), { turn: undefined, feats: 0 }), 'roaming', 0);
    HABITS[name].start?.(game, spots);
  },
  aim: (snake, turn) => (snake.seat === 0 ? turn : (snake as Rival).turn),
  together(moves, game) {
    if (game.end) return;
    const [rival, move] = [rivalIn(game), moves.pop()!];
    const givesWay = !isAttacking(rival) && headsMeet(moves[0]!, move);
    if (rival.turn !== undefined && !givesWay)
      moves.push({ ...move, grows: false, item: move.item?.kind === 'food' ? undefined : move.item });
  },
  collide(game, outcome, move, moves) {
    if (move.snake.seat > 0) return outcome === 'pass' ? outcome : 'wait';
    const isOwnFault = outcome === 'wall' || outcome === 'self';
    return !isOwnFault && isStruck(game, moves) ? 'hazard' : outcome;
  },
  // Against a wall, a food would be a trap whenever the rival lay beside it.
  suitsFood: (game) => (cell) =>
    openSides(game, cell).length === DIRECTIONS.length &&
    (HABITS[game.setup.rival!.name].suitsFood?.(game, cell) ?? true),
  // It thinks last of all, so that it sees the new food as soon as the player does.
  repair(game) {
    if (!game.end) takeTurn(game, rivalIn(game));
    if (game.end === 'won') rivalIn(game).alive = false;
  },
  blame(game, { cell }) {
    if (game.end !== 'hazard') return undefined;
    const rival = rivalIn(game);
    const struck = rival.mood === 'breathing' ? rival.marks : [rival.marks[0]!];
    return { cause: 'struck', cell: struck.find((each) => holdsBodyOf(game, 0, each)) ?? cell };
  },
  ending: (game) => `${game.setup.rival!.name} ${howItEnded(game)}`,
  reportSnake: (snake) => (snake.seat === 0 ? {} : { mood: (snake as Rival).mood }),
};
