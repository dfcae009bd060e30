/** Cut-paper art as data: flat shapes in named colours, back to front. */

export interface Cut<Colour extends string = string> {
  readonly colour: Colour;
  /** SVG path data. */
  readonly path: string;
  /** A line of this width, instead of a fill. */
  readonly stroke?: number;
  /** Outermost first. */
  readonly placements?: readonly Placement[];
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly degrees?: number;
  readonly scale?: number;
  readonly scaleY?: number;
}

export const fill = <C extends string>(colour: C, path: string): Cut<C> => ({ colour, path });
export const line = <C extends string>(colour: C, stroke: number, path: string): Cut<C> => ({
  colour,
  path,
  stroke,
});

export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

export function placed<C extends string>(placement: Placement, ...cuts: readonly Cut<C>[]): Cut<C>[] {
  return cuts.map((cut) => ({ ...cut, placements: [placement, ...(cut.placements ?? [])] }));
}

/** The cuts and their reflection in the x axis, as when paper is folded before cutting. */
export function folded<C extends string>(...cuts: readonly Cut<C>[]): Cut<C>[] {
  return [...cuts, ...placed({ scaleY: -1 }, ...cuts)];
}

export function rosette<C extends string>(petals: number, ...cuts: readonly Cut<C>[]): Cut<C>[] {
  return Array.from({ length: petals }, (_, petal) =>
    placed({ degrees: (360 * petal) / petals }, ...cuts),
  ).flat();
}

const parsed = new Map<string, Path2D>();

export function paintArt<C extends string>(
  context: CanvasRenderingContext2D,
  art: readonly Cut<C>[],
  palette: Readonly<Record<C, string>>,
): void {
  context.lineCap = context.lineJoin = 'round';
  for (const { colour, path, stroke, placements = [] } of art) {
    const shape = parsed.get(path) ?? new Path2D(path);
    parsed.set(path, shape);
    context.save();
    for (const { x = 0, y = 0, degrees = 0, scale = 1, scaleY = scale } of placements) {
      context.translate(x, y);
      context.rotate((degrees * Math.PI) / 180);
      context.scale(scale, scaleY);
    }
    if (stroke) {
      context.strokeStyle = palette[colour];
      context.lineWidth = stroke;
      context.stroke(shape);
    } else {
      context.fillStyle = palette[colour];
      context.fill(shape);
    }
    context.restore();
  }
}
