import type { Texture } from 'pixi.js';
import type { Layer } from '../../../../platform/layer.ts';
import { forwardOf } from '../../rules/geometry.ts';
import type { Action } from '../../rules/move.ts';
import type { Fighter, Place } from '../../rules/state.ts';
import type { LazyAtlas } from '../lazy-atlas.ts';
import { type PlacedPart, figureOf, frameOf, keyedPosture, spun } from './figure.ts';
import type { Part } from './parts/part.ts';
import { ALL_PARTS, type Finish, finishOf, isMark, pictureName } from './pictures.ts';
import { type Posture, isSudden, mixed } from './posture.ts';
import { RADIANS, jointOn } from './skeleton.ts';

const SAFE_ALPHA = 0.55;
/** About the middle of a body in the air. */
const TUMBLES_ABOUT = [-8, -38] as const;
/** How long one action takes to melt into the next. */
const BLEND_TICKS = 4;

interface Blend {
  readonly action: Action;
  readonly shown: Posture;
  /** Where the last action left off, until the blend is over. */
  readonly from?: Posture;
}

interface Look {
  readonly isFlashing: boolean;
  readonly showsTrail: boolean;
  /** Below 1 while it fades in from beyond the view. */
  readonly presence?: number;
  /** Degrees by which it is turned over in the air. */
  readonly tumble?: number;
}

export class Puppets {
  private readonly atlas: LazyAtlas;
  private readonly blends = new WeakMap<Fighter, Blend>();
  /** Looked up once, since building a picture's name for each stamp is slow. */
  private readonly partTextures: Record<Finish, Map<Part, Texture | undefined>>;

  constructor(atlas: LazyAtlas) {
    this.atlas = atlas;
    const texturesIn = (finish: Finish) =>
      new Map(ALL_PARTS.map((part) => [part, atlas.textures[pictureName(part, finish)]]));
    this.partTextures = {
      painted: texturesIn('painted'),
      shadow: texturesIn('shadow'),
      flash: texturesIn('flash'),
    };
  }

  /** Stamps in view units. `fraction` is of the tick under way, and must hold still during hit-stop. */
  stamp(layer: Layer, fighter: Fighter, at: Place, fraction: number, look: Look): void {
    const { isFlashing, showsTrail, presence = 1, tumble = 0 } = look;
    const ticks = fighter.frameTicks + fraction;
    const progress = Math.min(1, ticks / fighter.frameLength);
    const upright = figureOf(fighter, progress, this.postureOf(fighter, ticks, progress), showsTrail);
    const figure = tumble === 0 ? upright : spun(upright, TUMBLES_ABOUT, tumble);
    const alpha = presence * (fighter.safeTicks > 0 ? SAFE_ALPHA : 1);
    this.stampFigure(layer, figure, at, forwardOf(fighter), isFlashing ? 'flash' : finishOf(fighter), alpha);
  }

  /** `side` is 1 to face right, and -1 to face left. */
  stampFigure(
    layer: Layer,
    figure: readonly PlacedPart[],
    at: Place,
    side: number,
    finish: Finish,
    bodyAlpha: number,
  ): void {
    for (const piece of figure) {
      const { part, scaleX, scaleY } = piece;
      const texture = this.partTextures[isMark(part) ? 'painted' : finish].get(part)!;
      this.atlas.need(texture);
      const { 0: centreX, 1: centreY, 2: width } = part.bounds;
      const { x, y, degrees } = jointOn(piece, centreX * scaleX, centreY * scaleY);
      const unitsPerPx = width / texture.width;
      const radians = degrees * RADIANS * side;
      layer.stamp(
        texture,
        at.x + x * side,
        at.y - at.height + y,
        radians,
        scaleX * unitsPerPx * side,
        scaleY * unitsPerPx,
      );
      const alpha = isMark(part) ? piece.alpha : bodyAlpha;
      if (alpha < 1) layer.wash(alpha);
    }
  }

  private postureOf(fighter: Fighter, ticks: number, progress: number): Posture {
    const { action } = fighter;
    const keyed = keyedPosture(fighter, progress);
    const blend = this.blends.get(fighter);
    const isBlending = fighter.frame === 0 && ticks < BLEND_TICKS && !isSudden(frameOf(fighter));
    const from = isBlending ? (blend?.action === action ? blend.from : blend?.shown) : undefined;
    const shown = from ? mixed(from, keyed, ticks / BLEND_TICKS) : keyed;
    this.blends.set(fighter, { action, shown, from });
    return shown;
  }
}
