import { CanvasSource, Rectangle, Texture } from 'pixi.js';

/** A square picture, painted about its centre. */
export interface Picture {
  readonly sidePx: number;
  paint(context: CanvasRenderingContext2D): void;
}

export interface Atlas<Name extends string> {
  readonly textures: Record<Name, Texture>;
  destroy(): void;
}

/** Keeps a scaled or rotated sprite from sampling its neighbour. */
const GAP_PX = 2;

/** Paints pictures onto one texture, so that sprites made from them share a draw call. */
export function paintAtlas<Name extends string>(pictures: Record<Name, Picture>): Atlas<Name> {
  const { places, width, height } = packInRows(Object.entries<Picture>(pictures));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Painted once and then uploaded: quicker on the processor than on a second GPU surface.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  for (const { picture, frame } of places) {
    context.save();
    context.beginPath();
    context.rect(frame.x, frame.y, frame.width, frame.height);
    context.clip();
    context.translate(frame.x + frame.width / 2, frame.y + frame.height / 2);
    picture.paint(context);
    context.restore();
  }

  const source = new CanvasSource({ resource: canvas });
  const textures = places.map(({ name, frame }): [string, Texture] => [name, new Texture({ source, frame })]);
  return { textures: Object.fromEntries(textures) as Record<Name, Texture>, destroy: () => source.destroy() };
}

function packInRows(pictures: [string, Picture][]) {
  const area = pictures.reduce((sum, [, { sidePx }]) => sum + (sidePx + GAP_PX) ** 2, 0);
  const largestFirst = pictures.toSorted(([, a], [, b]) => b.sidePx - a.sidePx);
  const width = Math.ceil(Math.sqrt(area)) + 2 * GAP_PX;
  let [x, y, height] = [GAP_PX, GAP_PX, 0];
  const places = largestFirst.map(([name, picture]) => {
    const pitch = picture.sidePx + GAP_PX;
    if (x + pitch > width) [x, y] = [GAP_PX, height];
    const frame = new Rectangle(x, y, picture.sidePx, picture.sidePx);
    x += pitch;
    height = Math.max(height, y + pitch);
    return { name, picture, frame };
  });
  return { places, width, height };
}
