import { circle, type Cut, fill, line, placed } from '../../../../../platform/art.ts';
import type { Colour } from '../../colours.ts';

export type Art = readonly Cut<Colour>[];

/** One piece of paper. It faces right and pivots at its origin; a limb hangs down, and a weapon points right. */
export interface Part {
  readonly name: string;
  /** What the atlas keeps of it: a square, unless it has a height of its own. */
  readonly bounds: readonly [centreX: number, centreY: number, width: number, height?: number];
  readonly art: Art;
}

export const part = (bounds: Part['bounds'], ...art: (Cut<Colour> | Art)[]) => ({ bounds, art: art.flat() });

/** Names each part after its owner and its key, which tells it from all others in the atlas. */
export function namedParts<Key extends string>(owner: string, parts: Record<Key, Omit<Part, 'name'>>) {
  const named = (Object.keys(parts) as Key[]).map((key) => [key, { ...parts[key], name: `${owner}-${key}` }]);
  return Object.fromEntries(named) as Record<Key, Part>;
}

export const edged = (colour: Colour, path: string): Art => [line('edge', 2.3, path), fill(colour, path)];

export function recoloured({ bounds, art }: Part, swaps: Partial<Record<Colour, Colour>>) {
  return { bounds, art: art.map((cut) => ({ ...cut, colour: swaps[cut.colour] ?? cut.colour })) };
}

/** A row of crescents, for armour. */
export function scales(x: number, y: number, width: number, count: number): string {
  const crescent = `q${width / 2} ${width * 1.15} ${width} 0q${-width / 2} ${width * 0.55} ${-width} 0`;
  return `M${x} ${y}${`${crescent}m${width} 0`.repeat(count)}`;
}

export const teeth = (x: number, y: number, width: number, height: number, count: number) =>
  `M${x} ${y}${`l${width / 2} ${-height} ${width / 2} ${height}`.repeat(count)}Z`;

export const RIVET: Art = [fill('ink', circle(0, 0, 2.2)), fill('shell', circle(0, 0, 1))];

export const fist = (y: number, scale: number): Art =>
  placed(
    { y, scale },
    ...edged('peach', 'M-7-6H6Q10-3 9 3Q8 9 1 9Q-8 9-8 2Z'),
    line('ink', 1.1, 'M-3 8V3M2 8V3M8-1L3-1'),
  );

export const boot = (leather: Colour, stitching: Colour, scale: number): Art =>
  placed(
    { scale },
    ...edged(leather, 'M-9-5H8Q9 2 16 3Q22 3 25-3Q29 4 24 12H-10Q-12 4-9-5Z'),
    fill('shell', 'M-10.3 8H25.8L24 12H-10Z'),
    line(stitching, 1.6, 'M-4 2q4-4 7 0q3 3 8 3'),
  );
