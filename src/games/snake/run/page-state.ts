import type { Phase } from '../../../shell/play-state.ts';
import type { Game } from '../rules/game.ts';
import {
  type Cell,
  DIRECTION_NAMES,
  type Direction,
  columnOf,
  directionNamed,
  rowOf,
} from '../rules/grid.ts';
import { ITEM_TRAITS, ruleOf } from '../rules/modifiers.ts';
import { cellsOf } from '../rules/snake.ts';
import { isSolid } from '../rules/terrain.ts';

export type SnakeState = ReturnType<typeof pageState>;

const merged = (fields: unknown[]): object => Object.assign({}, ...fields);

/** The game as `window.papercoil.state()` gives it. */
export function pageState(game: Game, phase: Phase) {
  const { setup } = game;
  const items = [...game.items.values()];
  const point = (cell: Cell): [x: number, y: number] => [columnOf(setup, cell), rowOf(setup, cell)];
  const rules = setup.mods.map(ruleOf);
  const itemRules = rules.filter((rule) => 'reportItem' in rule);
  return {
    game: setup.starts.length > 1 ? 'duel' : 'snake',
    phase,
    step: game.steps,
    stepMs: game.stepMs,
    width: setup.width,
    height: setup.height,
    mods: setup.mods.filter((name) => name !== 'placed'),
    score: game.snakes[0]!.score,
    end: game.end,
    snakes: game.snakes.map((snake) => ({
      cells: cellsOf(snake).map(point),
      heading: DIRECTION_NAMES[snake.heading],
      alive: snake.alive,
      ...merged(rules.map((rule) => rule.reportSnake?.(snake))),
    })),
    foods: game.foods.map(({ cell }) => point(cell)),
    walls: items.filter((item) => isSolid(game, item)).map(({ cell }) => point(cell)),
    items: items
      .filter(({ kind }) => kind !== 'wall' && !ITEM_TRAITS[kind].isUnlisted)
      .map((item) => ({
        kind: ITEM_TRAITS[item.kind].shownAs ?? item.kind,
        cell: point(item.cell),
        ...merged(itemRules.map((rule) => rule.reportItem!(item))),
      })),
  };
}

/** The direction that `window.papercoil.steer` was given. */
export function pageDirection(name: unknown): Direction {
  const direction = directionNamed(name);
  if (direction === undefined) throw new TypeError(`Steer with one of: ${DIRECTION_NAMES.join(', ')}.`);
  return direction;
}
