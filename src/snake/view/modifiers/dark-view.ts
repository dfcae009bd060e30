import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Game } from '../../rules/game.ts';
import { type Cell, DX, DY, columnOf, rowOf } from '../../rules/grid.ts';
import { FOOD_LIGHT_CELLS, headLightCells } from '../../rules/modifiers/dark.ts';
import { entryOf, headCell } from '../../rules/snake.ts';
import type { Kit } from '../kit.ts';
import type { Moment } from '../moment.ts';
import type { Overlay } from '../overlay.ts';

/** Each repaint is sent to the GPU, so the sheet is small and lags a little. Stretching it softens the light's edge. */
const SHEET_PX = 112;
const REPAINT_MS = 45;
const NIGHT = '#0d0f22';
const LIFTED_ALPHA = 0.45;
const SWELL_MS = 120;
const PENUMBRA_CELLS = 0.55;
/** What a player must find in order to eat. */
const LIT_KINDS = ['food', 'chest', 'key', 'crate', 'goal', 'bonus'] as const;

/** A dark sheet over the board, with holes cut around each head and food. */
export class DarkView implements Overlay {
  readonly container: Sprite;
  readonly lies = 'over';
  private readonly source: CanvasSource;
  private readonly context: CanvasRenderingContext2D;
  private lightCells = 0;
  private sincePaintMs = Infinity;
  private heads: { segment: number; hasMoved: boolean }[] = [];

  constructor(private readonly kit: Kit) {
    const { width, height } = kit.size;
    const scale = Math.max(1, Math.floor(SHEET_PX / Math.max(width, height)));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * scale,
      height: height * scale,
    });
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.context.scale(scale, scale);
    this.context.fillStyle = NIGHT;
    this.source = new CanvasSource({ resource: canvas });
    this.container = new Sprite({ texture: new Texture({ source: this.source }), scale: kit.cellPx / scale });
    this.container.once('destroyed', () => this.source.destroy());
  }

  rebuild(game: Game): void {
    this.lightCells = headLightCells(game);
    this.sincePaintMs = Infinity;
    this.heads = game.snakes.map(({ head }) => ({ segment: head, hasMoved: false }));
  }

  step({ snakes }: Game): void {
    this.heads = snakes.map(({ head, seat }) => ({
      segment: head,
      hasMoved: head !== this.heads[seat]!.segment,
    }));
  }

  draw(game: Game, { fraction, elapsedMs, isRushing }: Moment): void {
    const { context } = this;
    // A light that races about the board would strobe.
    this.container.visible = !isRushing;
    if (isRushing) return;
    this.lightCells += (headLightCells(game) - this.lightCells) * Math.min(1, elapsedMs / SWELL_MS);
    this.container.alpha = game.end ? LIFTED_ALPHA : 1;
    this.sincePaintMs += elapsedMs;
    if (elapsedMs > 0 && this.sincePaintMs < REPAINT_MS) return;
    this.sincePaintMs = 0;
    Object.assign(context, { globalCompositeOperation: 'source-over', globalAlpha: 1 });
    context.fillRect(0, 0, game.setup.width, game.setup.height);
    context.globalCompositeOperation = 'destination-out';
    for (const kind of LIT_KINDS)
      for (const { cell } of game.kinds[kind] ?? []) this.cut(cell, FOOD_LIGHT_CELLS);
    for (const snake of game.snakes) {
      const [way, behind] = [entryOf(snake, snake.head), this.heads[snake.seat]!.hasMoved ? fraction - 1 : 0];
      this.cut(headCell(snake), this.lightCells, DX[way] * behind, DY[way] * behind);
    }
    this.source.update();
  }

  private cut(cell: Cell, radiusCells: number, dx = 0, dy = 0): void {
    const { context, kit } = this;
    for (const [alpha, radius] of [
      [0.5, radiusCells],
      [1, radiusCells - PENUMBRA_CELLS],
    ] as const) {
      context.globalAlpha = alpha;
      context.beginPath();
      context.arc(
        columnOf(kit.size, cell) + 0.5 + dx,
        rowOf(kit.size, cell) + 0.5 + dy,
        radius,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}
