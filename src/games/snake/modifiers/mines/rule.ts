import { addItem, changeItem, itemAt, itemsOf, removeItem } from '../../rules/board.ts';
import { around, drawFairCell } from '../../rules/fairness.ts';
import type { Game } from '../../rules/game.ts';
import type { Cell } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import type { ItemTable, Modifier } from '../rule.ts';

const FUSE_STEPS = 4;

const minesAround = (game: Game, cell: Cell) =>
  around(game, cell)
    .map((each) => itemAt(game, each))
    .filter((item) => item?.kind === 'mine');

export const items = {
  mine: { nature: 'movable', isLit: false, fields: {} as { blastStep?: number } },
} satisfies ItemTable;

/** Each food lays a mine. A head beside it lights it, and soon it blasts the cells around it. */
export const modifier: Modifier = {
  keepsPathsClear: false,
  collide(game, outcome, { item, cell }) {
    const isBlasted =
      outcome === 'pass' && minesAround(game, cell).some(({ blastStep }) => blastStep === game.steps + 1);
    return isBlasted || item?.kind === 'mine' ? 'hazard' : outcome;
  },
  blame(game, { cell, item }) {
    if (game.end !== 'hazard') return undefined;
    if (item?.kind === 'mine') return { cause: 'mine', cell };
    const blasts = game.events.flatMap((event) =>
      event.type === 'vanished' && event.item.kind === 'mine' ? [event.item.cell] : [],
    );
    // A portal can bring a head into a blast from afar.
    const blast = blasts.find((each) => around(game, cell).includes(each)) ?? (item && blasts[0]);
    return blast === undefined ? undefined : { cause: 'blast', cell: blast };
  },
  warnBots(game, warnings) {
    for (const { cell, blastStep } of itemsOf(game, 'mine'))
      if (blastStep) for (const each of around(game, cell)) warnings.strike(each, blastStep - game.steps);
  },
  afterEating(game) {
    const cell = drawFairCell(game, 'mine', game.eaten);
    if (cell !== undefined) addItem(game, { kind: 'mine', cell });
  },
  afterStep(game) {
    for (const mine of itemsOf(game, 'mine')) if (mine.blastStep === game.steps) removeItem(game, mine);
    for (const snake of game.snakes) {
      for (const mine of minesAround(game, headCell(snake))) {
        if (mine.blastStep === undefined)
          changeItem(game, mine, { ...mine, blastStep: game.steps + FUSE_STEPS });
      }
    }
  },
};
