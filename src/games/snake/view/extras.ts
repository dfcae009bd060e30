import type { Container } from 'pixi.js';
import type { Sound } from '../../../platform/sound/notes.ts';
import type { Game, GameEvent, Item, ItemKind } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import type { Setup } from '../rules/setup.ts';
import type { Snake } from '../rules/snake.ts';
import type { Art } from './art/art.ts';
import type { BoardAtlas, SpriteName } from './board-atlas.ts';
import type { Frame } from './frame.ts';
import type { Look } from './look.ts';
import type { Spot } from './placing.ts';
import type { Segment } from './segment-painter.ts';
import type { ShadowedLayer } from './shadowed-layer.ts';

/** Where and how an item is drawn in this frame. */
export interface Pose<T extends Item = Item> {
  readonly item: T;
  readonly x: number;
  readonly y: number;
  /** Grows from 0 as it appears, and shrinks to 0 as it goes. */
  readonly size: number;
  /** An angle that goes steadily round, for anything that breathes or flaps. */
  readonly phase: number;
  /** How far through the step in which it vanished, or 0 while it is there. */
  readonly gone: number;
}

export interface Painter<T extends Item = Item> {
  readonly kind: ItemKind;
  /** `still` items are drawn only when they change. `under` goes beneath a food, in place of its glow. */
  readonly layer?: 'still' | 'under';
  paint(layer: ShadowedLayer, atlas: BoardAtlas, pose: Pose<T>, game: Game): void;
}

/** Something drawn on the board besides the snakes, walls and foods. */
export interface Overlay {
  readonly container: Container;
  readonly lies: 'under' | 'over';
  rebuild(game: Game): void;
  step(game: Game, events: readonly GameEvent[]): void;
  draw(game: Game, frame: Frame): void;
}

/** Called again whenever the look or the cell size changes. */
export type MakeOverlay = (atlas: BoardAtlas) => Overlay;

/** Draws a body without a break across some of the jumps that it makes. */
export interface Course {
  /** Whether `drawJump` draws this segment, in place of its tile. */
  draws(atlas: BoardAtlas, snake: Snake, segment: number): boolean;
  spotOn(atlas: BoardAtlas, snake: Snake, segment: number, along: number): Spot | undefined;
  /** Returns whether the jump into this segment is one of its own. */
  drawJump(
    layer: ShadowedLayer,
    atlas: BoardAtlas,
    snake: Snake,
    segment: number,
    ends: readonly [tailAt: number, headAt: number],
  ): boolean;
}

/** What modifiers, or a match, add to the picture and the sound of a plain game. */
export interface Extras {
  readonly edges?: 'open';
  /** Cells are large and are studied at rest, so heads and foods keep inside their own, and a bump is gentle. */
  readonly isCloseUp?: boolean;
  /** A scene has drawn these. */
  readonly wallsDrawnElsewhere?: ReadonlySet<Cell>;
  /** Whether a game that has just ended did so with this snake going through a gate, or falling off the board. */
  readonly slipsAway?: (game: Game, snake: Snake) => boolean;
  readonly dropsAway?: (game: Game, snake: Snake) => boolean;
  /** Painted into the atlas, as `atlas.extra(name)`. */
  readonly art?: Readonly<Record<string, Art>>;
  readonly painters?: readonly Painter[];
  /** Each names the art, if any, that a head wears just now. */
  readonly headwear?: readonly ((game: Game) => string | undefined)[];
  /** Art on the tip of the tail, and where a body leaves one cell for a distant one. */
  readonly tailwear?: Art;
  readonly gate?: Art;
  /** Paints the odd-numbered segments of a body. */
  readonly oddSegment?: (context: CanvasRenderingContext2D, look: Look, segment: Segment) => void;
  /** From 0 to 1. It may change only at a meal. */
  readonly opacityOf?: (snake: Snake, segment: number) => number;
  readonly course?: Course;
  /** Whether a painter draws something else in place of the fruit. */
  readonly hidesFruit?: (food: Item) => boolean;
  /** The looks of the snakes after the first. */
  readonly otherLooks?: (first: Look, setup: Partial<Setup>) => readonly Look[];
  /** In place of those that a snake would have. */
  readonly eyesOf?: (game: Game, snake: Snake) => SpriteName | undefined;
  /** How wide a strip of the board changes as a head passes, if more than one cell. */
  readonly flashWidthCells?: number;
  readonly overlays?: readonly MakeOverlay[];
  readonly cues?: readonly { readonly sound: Sound; isDue(game: Game): boolean }[];
}
