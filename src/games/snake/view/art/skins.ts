import { circle, fill, folded, line } from '../../../../platform/art.ts';
import type { Colour, ThemeName } from '../../../../shell/themes.ts';
import type { Art } from './art.ts';
import { FRUITS } from './fruits.ts';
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

export const partsOf = ({ parts }: Skin, ...names: Part[]): Art => names.flatMap((name) => parts[name] ?? []);
export const faceOf = (skin: Skin) => partsOf(skin, 'head', 'eyes', 'pupils');

const square = (half: number) => `M${-half} ${-half}H${half}V${half}H${-half}Z`;
const outlinedSquare: Art = [fill('cut', square(24)), fill('body', square(18))];

function beaded(bead: Art, head: Art, eye: Colour, food: Art): Skin {
  const eyes = folded(fill(eye, circle(8, -10, 4.5)));
  const dazedEyes = folded(line(eye, 4, 'M3-15 13-5M13-15 3-5'));
  return {
    body: 'beads',
    motif: bead,
    parts: { head, eyes, shutEyes: eyes, gladEyes: eyes, dazedEyes },
    food,
  };
}

/** These themes bring a snake and food of their own. */
export const THEME_SKINS: Partial<Record<ThemeName, Skin>> = {
  beads: beaded(
    [fill('body', circle(0, 0, 23)), fill('shell', circle(0, 0, 4))],
    [fill('jewel', circle(0, 0, 24))],
    'ink',
    [line('gold', 10, circle(0, 0, 16))],
  ),
  nibbles: beaded([fill('body', circle(0, 0, 20))], [fill('jewel', circle(0, 0, 23))], 'shell', FRUITS.apple),
  console: beaded(outlinedSquare, outlinedSquare, 'ink', [fill('cut', 'M0-28 28 0 0 28-28 0Z')]),
  grid: beaded([fill('leaf', square(24)), fill('body', square(21))], [fill('jewel', square(24))], 'shell', [
    fill('cut', circle(0, 0, 22)),
  ]),
};
