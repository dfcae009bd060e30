import type { Easel } from '../../../../../platform/easel.ts';
import { DEMO_SIZE, type Demo, makeMove, openingOf } from '../../../modifiers/demo.ts';
import { withModifiers } from '../../../modifiers/looks.ts';
import type { ModifierName } from '../../../modifiers/table.ts';
import type { Game } from '../../../rules/game.ts';
import { type BoardAtlas, createBoardAtlas } from '../../../view/board-atlas.ts';
import { BoardView } from '../../../view/board-view.ts';
import { STILL_FRAME } from '../../../view/frame.ts';
import type { Look } from '../../../view/look.ts';

/** It rests on its last step, so that the jump back to the first is not taken for a move. */
const REST_MS = 600;
/** Any finer is lost on so small a picture. */
const MOST_PIXEL_RATIO = 2;

/** One modifier's demo, played over and over on a canvas that covers `holder`. */
export class DemoPicture {
  private readonly context: CanvasRenderingContext2D;
  private readonly atlas: BoardAtlas;
  private readonly view: BoardView;
  private game: Game;
  private sinceStepMs = 0;
  private readonly name: ModifierName;
  private readonly demo: Demo;
  private readonly look: Look;

  constructor(name: ModifierName, demo: Demo, look: Look, holder: Element, widthCssPx: number) {
    this.name = name;
    this.demo = demo;
    this.look = look;
    const cellPx = Math.ceil((widthCssPx * Math.min(devicePixelRatio, MOST_PIXEL_RATIO)) / DEMO_SIZE.width);
    const canvas = Object.assign(document.createElement('canvas'), {
      className: 'demo',
      width: DEMO_SIZE.width * cellPx,
      height: DEMO_SIZE.height * cellPx,
    });
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.game = openingOf(name, demo);
    this.atlas = createBoardAtlas(look, withModifiers([name], {}), DEMO_SIZE, cellPx);
    this.view = new BoardView(this.atlas, this.game);
    holder.append(canvas);
  }

  draw(easel: Easel, elapsedMs: number): void {
    this.advance(elapsedMs);
    const isFirst = this.game.steps === this.demo.run.lead.length;
    const fraction = isFirst ? 1 : Math.min(1, this.sinceStepMs / this.game.stepMs);
    this.view.draw({ ...STILL_FRAME, calm: false, fraction, elapsedMs });
    this.paintChecks();
    easel(this.view.scene, this.context);
  }

  destroy(): void {
    this.context.canvas.remove();
    this.view.scene.destroy({ children: true });
    this.atlas.destroy();
  }

  private advance(ms: number): void {
    const { lead, moves } = this.demo.run;
    const nextMove = () => moves[this.game.steps - lead.length];
    for (this.sinceStepMs += ms; nextMove() && this.sinceStepMs >= this.game.stepMs;) {
      this.sinceStepMs -= this.game.stepMs;
      this.view.step(makeMove(this.game, nextMove()!));
    }
    if (this.sinceStepMs < this.game.stepMs + REST_MS) return;
    this.sinceStepMs = 0;
    this.view.rebuild((this.game = openingOf(this.name, this.demo)));
  }

  private paintChecks(): void {
    const { context, look, atlas } = this;
    for (let y = 0; y < DEMO_SIZE.height; y++) {
      for (let x = 0; x < DEMO_SIZE.width; x++) {
        context.fillStyle = (x + y) % 2 ? look.palette.board : look.palette.check;
        context.fillRect(x * atlas.cellPx, y * atlas.cellPx, atlas.cellPx, atlas.cellPx);
      }
    }
  }
}
