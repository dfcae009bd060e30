import { CanvasSource, Rectangle, Texture } from 'pixi.js';

/** Painted about its centre. */
export interface Picture {
  readonly sidePx: number;
  /** If it is not square. */
  readonly heightPx?: number;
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
  const atlas = blankAtlas(pictures);
  for (const name in pictures) paintOn(atlas.textures[name], pictures[name]);
  return atlas;
}

export function paintOn({ source, frame }: Texture, picture: Picture): void {
  // Painted once and then uploaded: quicker on the processor than on a second GPU surface.
  const context = (source.resource as HTMLCanvasElement).getContext('2d', { willReadFrequently: true })!;
  context.save();
  context.beginPath();
  context.rect(frame.x, frame.y, frame.width, frame.height);
  context.clip();
  context.translate(frame.x + frame.width / 2, frame.y + frame.height / 2);
  picture.paint(context);
  context.restore();
}

/** Has a place for each picture, with nothing painted on it yet. */
export function blankAtlas<Name extends string>(pictures: Record<Name, Picture>): Atlas<Name> {
  const { places, width, height } = packInRows(Object.entries<Picture>(pictures));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const source = new CanvasSource({ resource: canvas });
  const textures = places.map(({ name, frame }): [string, Texture] => [name, new Texture({ source, frame })]);
  return { textures: Object.fromEntries(textures) as Record<Name, Texture>, destroy: () => source.destroy() };
}

const heightOf = (picture: Picture) => picture.heightPx ?? picture.sidePx;

function packInRows(pictures: [string, Picture][]) {
  const area = pictures.reduce(
    (sum, [, each]) => sum + (each.sidePx + GAP_PX) * (heightOf(each) + GAP_PX),
    0,
  );
  const tallestFirst = pictures.toSorted(([, a], [, b]) => heightOf(b) - heightOf(a));
  const width =
    Math.max(Math.ceil(Math.sqrt(area)), ...pictures.map(([, { sidePx }]) => sidePx)) + 2 * GAP_PX;
  let [x, y, height] = [GAP_PX, GAP_PX, 0];
  const places = tallestFirst.map(([name, picture]) => {
    const pitch = picture.sidePx + GAP_PX;
    if (x + pitch > width) [x, y] = [GAP_PX, height];
    const frame = new Rectangle(x, y, picture.sidePx, heightOf(picture));
    x += pitch;
    height = Math.max(height, frame.bottom + GAP_PX);
    return { name, frame };
  });
  return { places, width, height };
}
