import { addItem, advanceHead, itemsOf } from '../../src/games/snake/rules/board.ts';
import { DIRECTION_NAMES, RIGHT, directionNamed, neighbour } from '../../src/games/snake/rules/grid.ts';
import { ALL_MODIFIER_NAMES, hooksOf, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { emptySnake, headCell } from '../../src/games/snake/rules/snake.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { step } from '../../src/games/snake/rules/step.ts';
import { PRESETS } from '../../src/games/snake/setups/presets.ts';

await loadModifiers(ALL_MODIFIER_NAMES);

const ARROWS = '^>v<';
/** Foods that share a letter share a serving. */
const FOODS = '*+';

export const classic = (change = {}) => ({ ...PRESETS.classic.setup, seed: 1, ...change });

/** `H` is a head, an arrow is a segment pointing toward its head, `*` is food and `#` a wall. */
export function gameFrom(picture, change = {}) {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const marks = rows.flat();
  const cellsMarked = (symbols) => [...marks.keys()].filter((cell) => symbols.includes(marks[cell]));
  const size = { width: rows[0].length, height: rows.length };
  const game = startGame(
    classic({ ...size, starts: [], foods: 0, walls: cellsMarked('#'), ...change, mods: [] }),
  );

  const exitOf = (cell) => ARROWS.indexOf(marks[cell]);
  const behind = (cell) =>
    cellsMarked(ARROWS).find((other) => neighbour(size, other, exitOf(other)) === cell);
  for (const [seat, head] of cellsMarked('H').entries()) {
    const cells = [head];
    while (behind(cells[0]) !== undefined) cells.unshift(behind(cells[0]));
    const entries = cells.map((_, index) =>
      cells.length > 1 ? exitOf(cells[Math.max(0, index - 1)]) : RIGHT,
    );
    const snake = emptySnake(seat, entries.at(-1));
    cells.forEach((cell, index) => advanceHead(game, snake, cell, entries[index]));
    game.snakes.push(snake);
    game.setup.starts.push({ head, heading: snake.heading, length: cells.length });
  }
  for (const cell of cellsMarked(FOODS))
    addItem(game, { kind: 'food', cell, serving: FOODS.indexOf(marks[cell]) });
  game.servings = FOODS.length;
  game.setup.mods = change.mods ?? [];
  for (const hook of hooksOf(game).start) hook(game);
  return game;
}

/** One step for each word. `-` makes no turn, and `up/left` gives two seats a turn each. */
export function play(game, moves) {
  for (const turns of moves.split(' ')) step(game, turns.split('/').map(directionNamed));
  return game;
}

/** Lays an item at a place on a drawn board. */
export function put(game, [x, y], item) {
  addItem(game, { ...item, cell: y * game.setup.width + x });
  return game;
}

export const placesOf = (game, kind) => itemsOf(game, kind).map(({ cell }) => placeOf(game, cell));

export const placeOf = ({ setup }, cell) => [cell % setup.width, Math.floor(cell / setup.width)];
export const headOf = (game, seat = 0) => placeOf(game, headCell(game.snakes[seat]));
export const headingOf = (game, seat = 0) => DIRECTION_NAMES[game.snakes[seat].heading];
