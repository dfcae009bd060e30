import { Container } from 'pixi.js';
import type { Game, GameEvent } from '../rules/game.ts';
import { opposite } from '../rules/grid.ts';
import { type Snake, cellOf, entryOf, headCell } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { Frame } from './frame.ts';
import { HeadView } from './head-view.ts';
import {
  type Spot,
  angleOf,
  fadeStamp,
  isAfterJump,
  isAtEdge,
  spotOn,
  spotsAt,
  stampTile,
  tileLength,
} from './placing.ts';
import { ShadowedLayer } from './shadowed-layer.ts';
import { clamp01, girthAt } from './track.ts';
import { TrunkView } from './trunk-view.ts';

/** The taper can reach into this many segments, counting from the tail's own. */
const TAPER_SEGMENTS = 3;
/** A meal has been digested when it is this many cells behind the head. */
const BULGE_CELLS = 14;
/** Sprites made ahead of need. Adding one makes PixiJS rebuild its batch, which would slow the first meals. */
const RESERVED_SPRITES = 12;
/** Going through a gate: how long the head takes to dwindle, and the whole body to follow. */
const SLIP = { headMs: 260, ms: 750 };
const DROP = { msPerCell: 60, fadeMs: 300 };

/**
 * One snake. Its segments' sprites stay in their cells, and only the two ends glide: each from
 * where it was before the latest step to where the rules already have it.
 */
export class SnakeView {
  readonly shadows = new Container();
  readonly settled = new Container();
  readonly faces = new Container();
  readonly trunk: TrunkView;

  private readonly tailLayer: ShadowedLayer;
  private readonly headLayer: ShadowedLayer;
  private readonly head: HeadView;
  private from = { head: 0, tail: 0 };
  private to = { head: 0, tail: 0 };
  /** Segments in which a food was eaten, and segments that follow a jump. Oldest first. */
  private bulges: number[] = [];
  private jumps: number[] = [];
  private isEating = false;
  private isFalling = false;
  private isTrunkStale = true;
  private leaving: { readonly by: 'slip' | 'drop'; ms: number } | undefined;
  private readonly atlas: BoardAtlas;

  constructor(atlas: BoardAtlas) {
    this.atlas = atlas;
    const layer = () => new ShadowedLayer(this.shadows, this.faces, atlas.cellPx);
    const [settledShadows, settledFaces] = [new Container(), new Container()];
    this.settled.addChild(settledShadows, settledFaces);
    this.tailLayer = layer();
    const trunkLayer = layer();
    trunkLayer.reserve(RESERVED_SPRITES, atlas.sprites.tip);
    this.trunk = new TrunkView(
      atlas,
      trunkLayer,
      new ShadowedLayer(settledShadows, settledFaces, atlas.cellPx),
    );
    this.headLayer = layer();
    this.headLayer.reserve(RESERVED_SPRITES, atlas.sprites.tip);
    this.head = new HeadView(atlas, this.headLayer);
  }

  rebuild(snake: Snake): void {
    this.from = this.to = { head: snake.head, tail: snake.tail };
    this.bulges = [];
    this.jumps = [];
    for (let segment = snake.tail + 1; segment <= snake.head; segment++) this.noteJump(snake, segment);
    this.isEating = this.isFalling = false;
    this.leaving = undefined;
    this.head.reset(snake);
    this.trunk.clear();
    this.isTrunkStale = true;
  }

  step(snake: Snake, events: readonly GameEvent[]): void {
    const did = (type: GameEvent['type']) =>
      events.some((event) => event.type === type && 'seat' in event && event.seat === snake.seat);
    this.isFalling = false;
    if (did('fell')) {
      this.rebuild(snake);
      this.isFalling = true;
      return;
    }
    if (did('reversed')) {
      // The ends swap at once, and it is the new tail that reaches into the food's cell.
      this.rebuild(snake);
      this.from = { head: snake.head, tail: snake.tail + 1 };
      return;
    }
    this.from = this.to;
    this.to = { head: snake.head, tail: snake.tail };
    this.isEating = did('ate');
    if (this.atlas.extras.opacityOf && events.some(({ type }) => type === 'ate')) this.trunk.clear();
    if (this.isEating) this.bulges.push(snake.head);
    if (this.to.head !== this.from.head) this.noteJump(snake, snake.head);
    while (this.bulges[0]! < Math.max(snake.tail, snake.head - BULGE_CELLS)) this.bulges.shift();
    while (this.jumps[0]! < snake.tail) this.jumps.shift();
    this.isTrunkStale = true;
  }

  /** The game has ended, and this snake may be on its way off the board. */
  seeOff(game: Game, snake: Snake): void {
    const { slipsAway, dropsAway } = this.atlas.extras;
    if (slipsAway?.(game, snake)) this.leaving = { by: 'slip', ms: 0 };
    if (dropsAway?.(game, snake)) this.leaving = { by: 'drop', ms: 0 };
  }

  draw(game: Game, snake: Snake, frame: Frame): void {
    const { atlas, leaving } = this;
    if (leaving && !frame.calm && (leaving.by === 'drop' || frame.fraction === 1))
      leaving.ms += frame.elapsedMs;
    const [slipMs, dropMs] = [
      leaving?.by === 'slip' ? leaving.ms : 0,
      leaving?.by === 'drop' ? leaving.ms : 0,
    ];
    const fallenCells = this.isFalling ? frame.fraction - 1 : dropMs / DROP.msPerCell;
    this.shadows.y = this.faces.y = fallenCells * atlas.cellPx;
    this.shadows.alpha = this.faces.alpha = 1 - clamp01(dropMs / DROP.fadeMs) ** 2;
    if (slipMs > 0) return this.drawSlipping(game, snake, slipMs, frame);

    const headAt = this.from.head + (this.to.head - this.from.head) * frame.fraction;
    const tailAt = this.from.tail + (this.to.tail - this.from.tail) * frame.fraction;
    // Once a frame, however many steps a fast-forward has taken.
    if (this.isTrunkStale) this.trunk.show(snake, snake.tail + TAPER_SEGMENTS, snake.head);
    this.isTrunkStale = false;
    this.drawTail(snake, tailAt, snake.tail);

    this.headLayer.begin();
    this.drawNeck(snake, headAt, tailAt);
    this.drawGates(snake, headAt, tailAt);
    // A bulge would hide what sets an odd or a faint segment apart.
    const { oddSegment, opacityOf } = this.atlas.extras;
    if (!frame.calm && !oddSegment && !opacityOf) this.drawBulges(snake, headAt, tailAt);
    const meal = this.isEating ? headCell(snake) : undefined;
    this.head.draw(game, snake, this.headSpots(snake, headAt), meal, frame);
    this.headLayer.end();
  }

  private headSpots(snake: Snake, headAt: number, size = 1): Spot[] {
    const spots = spotsAt(this.atlas, snake, headAt, 'square');
    const scale = size * this.atlas.headScale;
    return scale === 1 ? spots : spots.map((spot) => ({ ...spot, scale: spot.scale * scale }));
  }

  /** The head dwindles into its cell, and the body is drawn in after it. */
  private drawSlipping(game: Game, snake: Snake, ms: number, frame: Frame): void {
    const { atlas, headLayer: layer } = this;
    const tailAt = snake.tail + (snake.head - snake.tail) * clamp01(ms / SLIP.ms) ** 2;
    const last = Math.ceil(tailAt);
    this.trunk.show(snake, last + TAPER_SEGMENTS, snake.head);
    this.drawTail(snake, tailAt, last, clamp01(snake.head - tailAt));
    layer.begin();
    // A tail's taper, turned round, narrows into the distance.
    const [cell, back] = [headCell(snake), angleOf(opposite(entryOf(snake, snake.head)))];
    const girth = (girthAt(snake.head - 0.5 - tailAt) / girthAt(0.5)) * clamp01((snake.head - tailAt) * 2);
    if (girth > 0) layer.stamp(atlas.tile(0, false, 0), atlas.x(cell), atlas.y(cell), back, 1, girth);
    const size = 1 - clamp01(ms / SLIP.headMs) ** 2;
    this.head.draw(game, snake, this.headSpots(snake, snake.head, size), undefined, frame);
    layer.end();
  }

  private noteJump(snake: Snake, segment: number): void {
    if (isAfterJump(this.atlas, snake, segment)) this.jumps.push(segment);
  }

  /** `last` is the segment for which the tail is making. */
  private drawTail(snake: Snake, tailAt: number, last: number, tipSize = 1): void {
    const { atlas, tailLayer: layer } = this;
    layer.begin();
    const end = Math.min(last + TAPER_SEGMENTS, snake.head);
    for (
      let segment = Math.max(Math.min(this.from.tail, last), Math.floor(tailAt) - 1);
      segment < end;
      segment++
    ) {
      stampTile(layer, atlas, snake, segment, segment - tailAt);
    }
    for (const { x, y, angle, scale } of spotsAt(atlas, snake, tailAt, 'round')) {
      layer.stamp(atlas.sprites.tip, x, y, angle, scale * tipSize);
      fadeStamp(layer, atlas, snake, snake.tail);
      if (atlas.extras.tailwear) layer.stampFlat(atlas.sprites.tailwear, x, y, angle, scale * tipSize);
    }
    layer.end();
  }

  /** Fills the head's own cell from its edge to somewhere under the head. */
  private drawNeck(snake: Snake, headAt: number, tailAt: number): void {
    const { atlas } = this;
    const toGo = snake.head - headAt;
    const texture = toGo < 0.2 ? atlas.sprites.longNeck : atlas.sprites.shortNeck;
    const girth = toGo < 0.45 ? girthAt(snake.head - 0.5 - tailAt) : 0;
    const cell = cellOf(snake, snake.head);
    this.headLayer.stamp(
      texture,
      atlas.x(cell),
      atlas.y(cell),
      angleOf(entryOf(snake, snake.head)),
      tileLength(atlas, snake, snake.head),
      girth,
    );
  }

  private drawBulges(snake: Snake, headAt: number, tailAt: number): void {
    for (const segment of this.bulges) {
      const behindHead = headAt - segment;
      const fade =
        clamp01(behindHead * 2) * clamp01((BULGE_CELLS - behindHead) / 2) * clamp01((segment - tailAt) / 1.2);
      const { x, y, angle } = spotOn(this.atlas, snake, segment, 0, 'round');
      this.headLayer.stamp(
        this.atlas.sprites.bulge,
        x,
        y,
        angle,
        fade * this.atlas.headScale * (1.05 - (0.3 * behindHead) / BULGE_CELLS),
      );
    }
  }

  private drawGates(snake: Snake, headAt: number, tailAt: number): void {
    for (const jump of this.jumps) {
      if (this.atlas.extras.course?.drawJump(this.headLayer, this.atlas, snake, jump, [tailAt, headAt]))
        continue;
      const open = clamp01((headAt - jump + 1) * 3) * clamp01((jump - tailAt) * 3);
      for (const [segment, along] of [
        [jump - 1, 0.5],
        [jump, -0.5],
      ] as const) {
        if (isAtEdge(this.atlas, snake, segment, along)) continue;
        const { x, y, angle } = spotOn(this.atlas, snake, segment, along, 'square');
        this.headLayer.stamp(this.atlas.sprites.gate, x, y, angle, open * 0.7, open * 1.1);
      }
    }
  }
}
