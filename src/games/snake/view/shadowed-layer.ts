import type { Container, Texture } from 'pixi.js';
import { Layer } from '../../../platform/layer.ts';

/** In cells. */
const SHADOW_OFFSET = { x: 0.05, y: 0.1 };
const SHADOW_ALPHA = 0.19;

/** A layer whose sprites cast shadows. The shadows are a layer of their own, to lie under every sprite. */
export class ShadowedLayer extends Layer {
  private readonly shade: Layer | undefined;

  constructor(shadows: Container, faces: Container, cellPx: number) {
    super();
    faces.addChild(this.container);
    const [x, y] = [Math.round(SHADOW_OFFSET.x * cellPx), Math.round(SHADOW_OFFSET.y * cellPx)];
    // On tiny cells a shadow would be hidden behind its own sprite.
    if (y === 0) return;
    this.shade = new Layer();
    Object.assign(shadows.addChild(this.shade.container), { x, y, tint: 0, alpha: SHADOW_ALPHA });
  }

  override begin(): void {
    super.begin();
    this.shade?.begin();
  }

  override stamp(texture: Texture, x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    super.stamp(texture, x, y, rotation, scaleX, scaleY);
    this.shade?.stamp(texture, x, y, rotation, scaleX, scaleY);
  }

  /** Stamps a sprite that casts no shadow. */
  stampFlat(texture: Texture, x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    super.stamp(texture, x, y, rotation, scaleX, scaleY);
  }

  /** Fades the latest stamp. A shadow would show through it, so that goes altogether. */
  fade(opacity: number): void {
    this.wash(opacity);
    this.shade?.wash(Math.floor(opacity));
  }

  override end(): void {
    super.end();
    this.shade?.end();
  }

  override seek(slot: number): void {
    super.seek(slot);
    this.shade?.seek(slot);
  }

  override hide(slot: number): void {
    super.hide(slot);
    this.shade?.hide(slot);
  }
}
