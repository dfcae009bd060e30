import { Container, Sprite, type Texture } from 'pixi.js';

/**
 * Sprites drawn as if with a stamp: `begin`, some stamps, `end`. They are pooled and never
 * removed or made invisible, because either makes PixiJS rebuild its batch.
 */
export class Layer {
  readonly container = new Container<Sprite>();
  private next = 0;
  private shown = 0;
  private hasWashed = false;

  /** Makes sprites ahead of need, so that a burst of stamps in play allocates none. */
  reserve(count: number, texture: Texture): void {
    for (let sprite = 0; sprite < count; sprite++) this.stamp(texture, 0, 0, 0, 0);
  }

  begin(): void {
    this.next = 0;
  }

  stamp(texture: Texture, x: number, y: number, rotation = 0, scaleX = 1, scaleY = scaleX): void {
    const sprite =
      this.container.children[this.next++] ?? this.container.addChild(new Sprite({ texture, anchor: 0.5 }));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.rotation = rotation;
    sprite.scale.set(scaleX, scaleY);
    if (this.hasWashed) this.wash(1);
  }

  /** Fades and tints the latest stamp. A layer that never calls this never pays to undo it. */
  wash(alpha: number, tint = 0xffffff): void {
    const sprite = this.container.children[this.next - 1]!;
    this.hasWashed = true;
    sprite.alpha = alpha;
    sprite.tint = tint;
  }

  /** Hides whatever was stamped last time and not this time. */
  end(): void {
    while (this.shown > this.next) this.container.children[--this.shown]!.scale.set(0);
    this.shown = this.next;
  }

  /** Aims the next stamp at one sprite, for a caller that keeps the others as they are. */
  seek(slot: number): void {
    this.next = slot;
  }

  hide(slot: number): void {
    this.container.children[slot]?.scale.set(0);
  }
}
