import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { circle, fill, placed } from '../../../../platform/art.ts';
import type { Game, ItemKind } from '../../rules/game.ts';
import { type Cell, DX, DY, columnOf, rowOf } from '../../rules/grid.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { entryOf, headCell } from '../../rules/snake.ts';
import { faceOf } from '../../view/art/skins.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { Overlay } from '../../view/extras.ts';
import type { Frame } from '../../view/frame.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { LIGHT_CELLS, headLightCells } from './rule.ts';

/** Each repaint is sent to the GPU, so the sheet is small and lags a little. Stretching it softens the light's edge. */
const SHEET_PX = 112;
const REPAINT_MS = 45;
const NIGHT = '#0d0f22';
const LIFTED_ALPHA = 0.45;
const SWELL_MS = 120;
/** Ground that has been lit stays lit this long, so that none of it can flash three times a second. */
const AFTERGLOW_MS = 360;
const PENUMBRA_CELLS = 0.55;

interface Light {
  readonly x: number;
  readonly y: number;
  readonly radiusCells: number;
  readonly atMs: number;
}

/** A dark sheet over the board, with holes cut around each head and food. */
class DarkView implements Overlay {
  readonly container: Sprite;
  readonly lies = 'over';
  private readonly source: CanvasSource;
  private readonly context: CanvasRenderingContext2D;
  private lightCells = 0;
  private lights: Light[] = [];
  private nowMs = 0;
  private paintedAtMs = -Infinity;
  private heads: { segment: number; hasMoved: boolean }[] = [];

  constructor(private readonly atlas: BoardAtlas) {
    const { width, height } = atlas.size;
    const scale = Math.max(1, Math.floor(SHEET_PX / Math.max(width, height)));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * scale,
      height: height * scale,
    });
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.context.scale(scale, scale);
    this.context.fillStyle = NIGHT;
    this.source = new CanvasSource({ resource: canvas });
    this.container = new Sprite({
      texture: new Texture({ source: this.source }),
      scale: atlas.cellPx / scale,
    });
    this.container.once('destroyed', () => this.source.destroy());
  }

  rebuild(game: Game): void {
    this.lightCells = headLightCells(game);
    this.lights = [];
    this.paintedAtMs = -Infinity;
    this.heads = game.snakes.map(({ head }) => ({ segment: head, hasMoved: false }));
  }

  step({ snakes }: Game): void {
    this.heads = snakes.map(({ head, seat }) => ({
      segment: head,
      hasMoved: head !== this.heads[seat]!.segment,
    }));
  }

  draw(game: Game, { fraction, elapsedMs, isTooFast }: Frame): void {
    // A light that races about the board would strobe.
    this.container.visible = !isTooFast;
    if (isTooFast) return;
    this.lightCells += (headLightCells(game) - this.lightCells) * Math.min(1, elapsedMs / SWELL_MS);
    this.container.alpha = game.end ? LIFTED_ALPHA : 1;
    this.nowMs += elapsedMs;
    if (elapsedMs > 0 && this.nowMs - this.paintedAtMs < REPAINT_MS) return;
    // A still picture is drawn many times over, with no time between.
    this.lights = this.lights.filter(({ atMs }) => atMs < this.nowMs && this.nowMs - atMs < AFTERGLOW_MS);
    this.paintedAtMs = this.nowMs;
    for (const kind of Object.keys(game.kinds) as ItemKind[])
      if (ITEM_TRAITS[kind].isLit)
        for (const { cell } of game.kinds[kind]!) this.shine(cell, LIGHT_CELLS.food);
    for (const snake of game.snakes) {
      const [way, behind] = [entryOf(snake, snake.head), this.heads[snake.seat]!.hasMoved ? fraction - 1 : 0];
      this.shine(headCell(snake), this.lightCells, DX[way] * behind, DY[way] * behind);
    }
    this.paint();
  }

  private shine(cell: Cell, radiusCells: number, dx = 0, dy = 0): void {
    const { size } = this.atlas;
    const [x, y] = [columnOf(size, cell) + 0.5 + dx, rowOf(size, cell) + 0.5 + dy];
    this.lights = this.lights.filter((old) => old.x !== x || old.y !== y || old.radiusCells > radiusCells);
    this.lights.push({ x, y, radiusCells, atMs: this.nowMs });
  }

  private paint(): void {
    const { context, atlas } = this;
    Object.assign(context, { globalCompositeOperation: 'source-over', globalAlpha: 1 });
    context.fillRect(0, 0, atlas.size.width, atlas.size.height);
    context.globalCompositeOperation = 'destination-out';
    for (const [alpha, insetCells] of [
      [0.5, 0],
      [1, PENUMBRA_CELLS],
    ] as const) {
      context.globalAlpha = alpha;
      context.beginPath();
      for (const { x, y, radiusCells } of this.lights) {
        context.moveTo(x, y);
        context.arc(x, y, radiusCells - insetCells, 0, 2 * Math.PI);
      }
      context.fill();
    }
    this.source.update();
  }
}

export const look: ModifierLook<'dark'> = {
  group: 'board',
  overlays: [(atlas) => new DarkView(atlas)],
  flashWidthCells: 2,
  cues: [cue([{ wave: 'sine', hz: 147, toHz: 294, ms: 420, gain: 0.3 }], happened('ate'))],
  sign: (skin) => [
    fill('ink', 'M-60-50H60V50H-60Z'),
    fill('board', circle(0, 0, 31)),
    ...placed({ x: -3, scale: 0.6 }, ...faceOf(skin)),
  ],
};
