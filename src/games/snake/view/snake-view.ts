import { Container } from 'pixi.js';
import type { Game, GameEvent } from '../rules/game.ts';
import { type Snake, cellOf, entryOf, headCell } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { Frame } from './frame.ts';
import { HeadView } from './head-view.ts';
import {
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

  constructor(private readonly atlas: BoardAtlas) {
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

  draw(game: Game, snake: Snake, frame: Frame): void {
    this.shadows.y = this.faces.y = this.isFalling ? (frame.fraction - 1) * this.atlas.cellPx : 0;
    const headAt = this.from.head + (this.to.head - this.from.head) * frame.fraction;
    const tailAt = this.from.tail + (this.to.tail - this.from.tail) * frame.fraction;
    // Once a frame, however many steps a fast-forward has taken.
    if (this.isTrunkStale) this.trunk.show(snake, snake.tail + TAPER_SEGMENTS, snake.head);
    this.isTrunkStale = false;
    this.drawTail(snake, tailAt);

    this.headLayer.begin();
    this.drawNeck(snake, headAt, tailAt);
    this.drawGates(snake, headAt, tailAt);
    // A bulge would hide what sets an odd or a faint segment apart.
    const { oddSegment, opacityOf } = this.atlas.extras;
    if (!frame.calm && !oddSegment && !opacityOf) this.drawBulges(snake, headAt, tailAt);
    const meal = this.isEating ? headCell(snake) : undefined;
    this.head.draw(game, snake, spotsAt(this.atlas, snake, headAt, 'square'), meal, frame);
    this.headLayer.end();
  }

  private noteJump(snake: Snake, segment: number): void {
    if (isAfterJump(this.atlas, snake, segment)) this.jumps.push(segment);
  }

  private drawTail(snake: Snake, tailAt: number): void {
    const { atlas, tailLayer: layer } = this;
    layer.begin();
    const end = Math.min(snake.tail + TAPER_SEGMENTS, snake.head);
    for (let segment = Math.min(this.from.tail, snake.tail); segment < end; segment++) {
      stampTile(layer, atlas, snake, segment, segment - tailAt);
    }
    for (const { x, y, angle, scale } of spotsAt(atlas, snake, tailAt, 'round')) {
      layer.stamp(atlas.sprites.tip, x, y, angle, scale);
      fadeStamp(layer, atlas, snake, snake.tail);
      if (atlas.extras.tailwear) layer.stampFlat(atlas.sprites.tailwear, x, y, angle, scale);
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
        fade * (1.05 - (0.3 * behindHead) / BULGE_CELLS),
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
