import { headCell } from '../../../src/games/snake/rules/snake.ts';
import { Run, newRunState } from '../../../src/games/snake/run/run.ts';
import { createBoardAtlas } from '../../../src/games/snake/view/board-atlas.ts';
import { BoardView } from '../../../src/games/snake/view/board-view.ts';
import { lookOf } from '../../../src/games/snake/view/look.ts';
import { createGameCanvas } from '../../../src/platform/game-canvas.ts';
/** The game's own run, view and canvas, with a snake as long as the hash says. Growing one would take days. */
import { createLoop } from '../../../src/platform/loop.ts';
import { gameOnTour, tourHeading } from '../tour.ts';

const CELL_PX = 2;

const game = gameOnTour(Number(location.hash.slice(1)));
const { setup } = game;
const look = lookOf({ theme: 'light', pattern: 'crescent', fruit: 'persimmon' });
const view = new BoardView(createBoardAtlas(look, {}, setup, CELL_PX), game);
const run: Run = new Run(
  { ...newRunState(setup), game },
  {
    stepOnTurn: false,
    onStep(events) {
      view.step(events);
      run.steer(tourHeading(setup, headCell(game.snakes[0]!)));
    },
  },
);

void createGameCanvas(document.querySelector('canvas')!).then((canvas) => {
  canvas.resize(setup.width * CELL_PX, setup.height * CELL_PX);
  run.steer(tourHeading(setup, headCell(game.snakes[0]!)));
  createLoop((elapsedMs) => {
    run.advance(elapsedMs);
    view.draw({
      fraction: run.fraction,
      elapsedMs,
      queues: run.queues,
      markedSeats: [],
      calm: false,
      isTooFast: false,
    });
    canvas.draw(view.scene);
    return !game.end;
  }).wake();
  performance.mark('playable');
});
