import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { circle, fill, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game, ItemKind } from '../../rules/game.ts';
import { type Cell, DX, DY, columnOf, rowOf } from '../../rules/grid.ts';
import { ITEM_TRAITS } from '../../rules/modifiers.ts';
import { entryOf, headCell } from '../../rules/snake.ts';
import { faceOf } from '../../view/art/skins.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { Overlay } from '../../view/extras.ts';
import type { Frame } from '../../view/frame.ts';
import { clamp01 } from '../../view/track.ts';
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
  private readonly sheet: ImageData;
  /** The sheet's pixels before any light is cut out. */
  private readonly night: Uint8ClampedArray;
  /** Its pixels with only the items' lights, for as long as those stay the same. */
  private litByItems?: Uint8ClampedArray;
  private readonly scale: number;
  private lightCells = 0;
  private headLights: Light[] = [];
  private readonly itemLights = new Map<Cell, Light>();
  private nowMs = 0;
  private paintedAtMs = -Infinity;
  private heads: { segment: number; hasMoved: boolean }[] = [];
  private readonly atlas: BoardAtlas;

  constructor(atlas: BoardAtlas) {
    this.atlas = atlas;
    const { width, height } = atlas.size;
    const scale = (this.scale = Math.max(1, Math.floor(SHEET_PX / Math.max(width, height))));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * scale,
      height: height * scale,
    });
    this.context = canvas.getContext('2d', { willReadFrequently: true })!;
    this.context.fillStyle = NIGHT;
    this.context.fillRect(0, 0, canvas.width, canvas.height);
    this.sheet = this.context.getImageData(0, 0, canvas.width, canvas.height);
    this.night = this.sheet.data.slice();
    this.source = new CanvasSource({ resource: canvas });
    this.container = new Sprite({
      texture: new Texture({ source: this.source }),
      scale: atlas.cellPx / scale,
    });
    this.container.once('destroyed', () => this.source.destroy());
  }

  rebuild(game: Game): void {
    this.lightCells = headLightCells(game);
    this.headLights = [];
    this.itemLights.clear();
    this.litByItems = undefined;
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
    const isGlowing = ({ atMs }: Light) => atMs < this.nowMs && this.nowMs - atMs < AFTERGLOW_MS;
    this.headLights = this.headLights.filter(isGlowing);
    const litBefore = String([...this.itemLights.keys()]);
    for (const [cell, light] of this.itemLights) if (!isGlowing(light)) this.itemLights.delete(cell);
    this.paintedAtMs = this.nowMs;
    for (const kind of Object.keys(game.kinds) as ItemKind[])
      if (ITEM_TRAITS[kind].isLit)
        for (const { cell } of game.kinds[kind]!)
          this.itemLights.set(cell, this.lightOn(cell, LIGHT_CELLS.food));
    if (String([...this.itemLights.keys()]) !== litBefore) this.litByItems = undefined;
    for (const snake of game.snakes) {
      const [way, behind] = [entryOf(snake, snake.head), this.heads[snake.seat]!.hasMoved ? fraction - 1 : 0];
      this.headLights.push(
        this.lightOn(headCell(snake), this.lightCells, DX[way] * behind, DY[way] * behind),
      );
    }
    this.paint();
  }

  private lightOn(cell: Cell, radiusCells: number, dx = 0, dy = 0): Light {
    const { size } = this.atlas;
    return {
      x: columnOf(size, cell) + 0.5 + dx,
      y: rowOf(size, cell) + 0.5 + dy,
      radiusCells,
      atMs: this.nowMs,
    };
  }

  /** Pixel by pixel: filling a path of a hundred overlapping circles is far slower. */
  private paint(): void {
    this.sheet.data.set(this.litByItems ?? this.night);
    if (!this.litByItems) for (const light of this.itemLights.values()) this.cutOut(light);
    this.litByItems ??= this.sheet.data.slice();
    for (const light of this.headLights.toReversed()) this.cutOut(light);
    this.context.putImageData(this.sheet, 0, 0);
    this.source.update();
  }

  private cutOut(light: Light): void {
    const { scale } = this;
    const { data, width, height } = this.sheet;
    const [x, y, radiusPx] = [light.x * scale - 0.5, light.y * scale - 0.5, light.radiusCells * scale + 0.5];
    const [left, right] = [Math.max(0, Math.ceil(x - radiusPx)), Math.min(width - 1, x + radiusPx)];
    for (let row = Math.max(0, Math.ceil(y - radiusPx)); row < height && row < y + radiusPx; row++) {
      for (let column = left; column <= right; column++) {
        const alphaAt = 4 * (row * width + column) + 3;
        if (data[alphaAt] === 0) continue;
        const [dx, dy] = [column - x, row - y];
        const insidePx = radiusPx - Math.sqrt(dx * dx + dy * dy);
        if (insidePx <= 0) continue;
        const lit = (Math.min(1, insidePx) + clamp01(insidePx - PENUMBRA_CELLS * scale)) / 2;
        data[alphaAt] = Math.min(data[alphaAt]!, 255 * (1 - lit));
      }
    }
  }
}

export const look: ModifierLook<'dark'> = {
  group: 'board',
  overlays: [(atlas) => new DarkView(atlas)],
  flashWidthCells: 2,
  cues: [cue([note('air', [450, 1300], 420, 0.23)], happened('ate'))],
  sign: (skin) => [
    fill('ink', 'M-60-50H60V50H-60Z'),
    fill('board', circle(0, 0, 31)),
    ...placed({ x: -3, scale: 0.6 }, ...faceOf(skin)),
  ],
};
