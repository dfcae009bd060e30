import type { Game, GameEvent, Item } from '../rules/game.ts';
import { type Cell, distance } from '../rules/grid.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { Painter } from './extras.ts';
import type { Frame } from './frame.ts';
import type { ShadowedLayer } from './shadowed-layer.ts';
import { clamp01 } from './track.ts';

const POP_MS = 260;
const BREATH_MS = 1400;
/** More items than this hold still between moves: a crowd that fidgets is hard to read, and slow to draw. */
const MOST_BREATHING = 40;
/** A longer move is a jump across the board's edge. */
const LONGEST_GLIDE_CELLS = 3;

interface Shown {
  item: Item;
  /** Where it was before the latest step. */
  from: Cell;
  ageMs: number;
  /** The rules have removed it, and the picture's head may still be on its way. */
  isGone: boolean;
}

/** Rises past 1 and settles back. */
const overshoot = (through: number) => 1 + 2.7 * (through - 1) ** 3 + 1.7 * (through - 1) ** 2;

const WALL: Painter = {
  kind: 'wall',
  layer: 'still',
  paint(layer, atlas, { item, x, y }) {
    if (!atlas.extras.wallsDrawnElsewhere?.has(item.cell)) layer.stamp(atlas.sprites.wall, x, y);
  },
};
const GLOW: Painter = {
  kind: 'food',
  paint: (layer, atlas, { x, y, size, phase }) => layer.stampFlat(atlas.sprites.glow, x, y, phase / 12, size),
};
const foodAt = (scale: number): Painter => ({
  kind: 'food',
  paint: (layer, atlas, { item, x, y, size, phase }) =>
    atlas.extras.hidesFruit?.(item) ||
    layer.stamp(atlas.sprites.food, x, y, 0, size * scale * (1 + 0.06 * Math.sin(phase))),
});

/** Every item: the still ones when they change, and the animated ones in each frame. */
export class ItemsView {
  hasStill = false;
  private readonly stillPainters: Painter[];
  private readonly animatedPainters: Painter[];
  private shown: Shown[] = [];
  /** Nothing will move before the next step. */
  private isAtRest = false;
  private readonly atlas: BoardAtlas;
  private readonly still: ShadowedLayer;
  private readonly animated: ShadowedLayer;

  constructor(atlas: BoardAtlas, still: ShadowedLayer, animated: ShadowedLayer) {
    this.atlas = atlas;
    this.still = still;
    this.animated = animated;
    const onLayer = (layer: Painter['layer']) =>
      atlas.extras.painters?.filter((painter) => painter.layer === layer) ?? [];
    const under = onLayer('under');
    this.stillPainters = [WALL, ...onLayer('still')];
    const plain = atlas.extras.isCloseUp ? [foodAt(0.9)] : [GLOW, foodAt(1)];
    this.animatedPainters = [
      ...(under.length > 0 ? [...under, foodAt(atlas.extras.isCloseUp ? 0.7 : 0.78)] : plain),
      ...onLayer(undefined),
    ];
  }

  rebuild(game: Game): void {
    this.shown = [];
    this.isAtRest = false;
    for (const item of game.items.values()) if (!this.isStill(item)) this.add(item, POP_MS);
    this.drawStill(game);
  }

  step(game: Game, events: readonly GameEvent[]): void {
    this.isAtRest = false;
    if (this.shown.some(({ isGone }) => isGone)) this.shown = this.shown.filter(({ isGone }) => !isGone);
    for (const shown of this.shown) shown.from = shown.item.cell;
    for (const event of events) {
      if (!('item' in event) || this.isStill(event.item)) continue;
      const before = event.type === 'changed' ? event.before : event.item;
      const shown = this.shown.find(({ item }) => item === before);
      if (!shown) this.add(event.item, 0);
      else if (event.type === 'vanished') shown.isGone = true;
      else
        Object.assign(shown, { item: event.item, ageMs: before.kind === event.item.kind ? shown.ageMs : 0 });
    }
    if (events.some((event) => 'item' in event && this.isStill(event.item))) this.drawStill(game);
  }

  draw(game: Game, { fraction, elapsedMs, calm }: Frame): void {
    const { atlas, animated } = this;
    if (this.isAtRest) return;
    const isCrowded = (this.isAtRest = this.shown.length > MOST_BREATHING);
    animated.begin();
    for (const shown of this.shown) {
      const { item, from, isGone } = shown;
      shown.ageMs += elapsedMs;
      if (isGone || from !== item.cell || shown.ageMs < POP_MS) this.isAtRest = false;
      const toGo = distance(atlas.size, from, item.cell) > LONGEST_GLIDE_CELLS ? 0 : 1 - fraction;
      const pose = {
        item,
        x: atlas.x(item.cell) + (atlas.x(from) - atlas.x(item.cell)) * toGo,
        y: atlas.y(item.cell) + (atlas.y(from) - atlas.y(item.cell)) * toGo,
        size:
          (calm ? 1 : overshoot(clamp01(shown.ageMs / POP_MS))) *
          (isGone ? clamp01((0.7 - fraction) / 0.5) : 1),
        phase: calm || isCrowded ? 0 : ((shown.ageMs - POP_MS) / BREATH_MS) * 2 * Math.PI,
        gone: isGone ? Math.max(fraction, Number.MIN_VALUE) : 0,
      };
      for (const painter of this.animatedPainters)
        if (painter.kind === item.kind) painter.paint(animated, atlas, pose, game);
    }
    animated.end();
  }

  private isStill({ kind }: Item): boolean {
    return this.stillPainters.some((painter) => painter.kind === kind);
  }

  private add(item: Item, ageMs: number): void {
    this.shown.push({ item, from: item.cell, ageMs, isGone: false });
  }

  private drawStill(game: Game): void {
    const { atlas, still } = this;
    this.hasStill = false;
    still.begin();
    for (const painter of this.stillPainters) {
      for (const item of game.kinds[painter.kind] ?? []) {
        painter.paint(
          still,
          atlas,
          { item, x: atlas.x(item.cell), y: atlas.y(item.cell), size: 1, phase: 0, gone: 0 },
          game,
        );
        this.hasStill = true;
      }
    }
    still.end();
  }
}
