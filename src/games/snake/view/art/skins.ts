import { circle, fill, folded, line } from '../../../../platform/art.ts';
import type { Colour, Theme } from '../../../../shell/themes.ts';
import type { Art } from './art.ts';
import type { Part } from './paper-snake.ts';

export interface Skin {
  /** A `ribbon` is one strip with `motif` cut into it. With `beads`, each cell holds one `motif`. */
  readonly body: 'ribbon' | 'beads';
  readonly motif: Art;
  readonly parts: Partial<Record<Part, Art>>;
  readonly food: Art;
  /** Turns slowly behind each food. */
  readonly glow?: Art;
}

/** A theme may bring a snake and food of its own. */
export type SnakeTheme = Theme & { readonly skin?: Skin };

export const partsOf = ({ parts }: Skin, ...names: Part[]): Art => names.flatMap((name) => parts[name] ?? []);
export const faceOf = (skin: Skin) => partsOf(skin, 'head', 'eyes', 'pupils');

export const square = (half: number) => `M${-half} ${-half}H${half}V${half}H${-half}Z`;

export function beaded(bead: Art, head: Art, eye: Colour, food: Art): Skin {
  const eyes = folded(fill(eye, circle(8, -10, 4.5)));
  const dazedEyes = folded(line(eye, 4, 'M3-15 13-5M13-15 3-5'));
  const parts = { head, eyes, shutEyes: eyes, gladEyes: eyes, dazedEyes };
  return { body: 'beads', motif: bead, parts, food };
}
