import type { Texture } from 'pixi.js';
import { type Atlas, type Picture, blankAtlas, paintOn } from '../../../platform/atlas.ts';

const MOST_TEXTURE_PX = 2048;
/** How much longer an atlas's side is than that of a square packed with no waste. */
const PACKING_SLACK = 1.15;

type PicturesAt = (scale: number) => Record<string, Picture>;

/**
 * An atlas that has room for all of its pictures, but paints each only once it is needed, so that a fight's
 * first frame waits for nothing that it does not show.
 */
export class LazyAtlas {
  /** The scale asked for, or as near to it as one texture allows. */
  readonly scale: number;
  readonly textures: Readonly<Record<string, Texture>>;
  private readonly atlas: Atlas<string>;
  private readonly unpainted = new Map<Texture, Picture>();
  private hasChanged = false;

  constructor(picturesAt: PicturesAt, wantedScale: number) {
    const { atlas, pictures, scale } = fitted(picturesAt, wantedScale);
    this.atlas = atlas;
    this.textures = atlas.textures;
    this.scale = scale;
    for (const [name, picture] of Object.entries(pictures))
      this.unpainted.set(atlas.textures[name]!, picture);
  }

  need(texture: Texture): void {
    const picture = this.unpainted.size > 0 && this.unpainted.get(texture);
    if (!picture) return;
    this.unpainted.delete(texture);
    this.hasChanged = true;
    paintOn(texture, picture);
  }

  /** Each upload is of the whole atlas, so it is better to finish in one go than in the thick of a fight. */
  needAll(): void {
    for (const texture of this.unpainted.keys()) this.need(texture);
  }

  /** Hands the GPU whatever has been painted since the last call. */
  upload(): void {
    if (this.hasChanged) sourceOf(this.atlas).update();
    this.hasChanged = false;
  }

  destroy(): void {
    this.atlas.destroy();
  }
}

const sourceOf = ({ textures }: Atlas<string>) => Object.values(textures)[0]!.source;

function fitted(picturesAt: PicturesAt, scale: number) {
  const pictures = picturesAt(scale);
  const entries = Object.entries(pictures);
  const areaPx = entries.reduce((sum, [, { sidePx, heightPx = sidePx }]) => sum + sidePx * heightPx, 0);
  const excess = (PACKING_SLACK * Math.sqrt(areaPx)) / MOST_TEXTURE_PX;
  if (excess > 1) return fitted(picturesAt, (0.98 * scale) / excess);
  const atlas = blankAtlas(pictures);
  const { width, height } = sourceOf(atlas);
  if (Math.max(width, height) <= MOST_TEXTURE_PX) return { atlas, pictures, scale };
  atlas.destroy();
  return fitted(picturesAt, 0.9 * scale);
}
