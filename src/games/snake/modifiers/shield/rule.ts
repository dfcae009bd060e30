import { changeItem, itemsOf } from '../../rules/board.ts';
import { farFromHeads, openSides } from '../../rules/fairness.ts';
import type { Food, Game, Item } from '../../rules/game.ts';
import { type Direction, opposite } from '../../rules/grid.ts';
import { randomStream } from '../../rules/random.ts';
import type { Modifier } from '../rule.ts';

declare module '../../rules/game.ts' {
  interface FoodFields {
    /** The sides from which it cannot be entered. */
    readonly guards?: readonly Direction[];
  }
}

const isGuarded = (item: Item | undefined, heading: Direction) =>
  item?.kind === 'food' && item.guards?.includes(opposite(heading));

/** Each food is guarded on one or two sides, and entering through a guard is a crash. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  suitsFood(game) {
    const isFar = farFromHeads(game);
    return (cell) => isFar(cell) && openSides(game, cell).length >= 2;
  },
  collide: (_game, _outcome, { item, heading }) => (isGuarded(item, heading) ? 'hazard' : undefined),
  blame: ({ end }, { snake, cell, item }) =>
    end === 'hazard' && isGuarded(item, snake.heading) ? { cause: 'guard', cell } : undefined,
  warnBots({ foods }, warnings) {
    for (const { cell, guards = [] } of foods) for (const side of guards) warnings.bar(cell, opposite(side));
  },
  repair(game) {
    if (game.events.length === 0) return;
    for (const food of itemsOf(game, 'food')) {
      const open = openSides(game, food.cell);
      const wanted = food.guards ?? (farFromHeads(game)(food.cell) ? drawGuards(game, food, open) : []);
      const isFair = open.length >= 2 && open.some((side) => !wanted.includes(side));
      const guards = isFair || wanted.length === 0 ? wanted : [];
      if (guards !== food.guards) changeItem(game, food, { ...food, guards });
    }
  },
};

function drawGuards(game: Game, food: Food, open: readonly Direction[]): Direction[] {
  const draw = randomStream(game.setup.seed, `guards ${food.cell}`, food.serving);
  const sides = [...open];
  const count = Math.min(1 + draw(2), open.length - 1);
  return Array.from({ length: count }, () => sides.splice(draw(sides.length), 1)[0]!);
}
