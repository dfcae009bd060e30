import { PAPER_PARTS } from './art/paper-snake.ts';
import { PATTERNS } from './art/patterns.ts';
import type { Look } from './look.ts';

/** They differ in lightness and in what is cut into them, as well as in hue. */
const RIVALS = [PATTERNS.porcelain, PATTERNS.bamboo, PATTERNS.tiger, PATTERNS.blossom];

/** Looks for other snakes on the same board, none of them like the first. */
export function rivalLooks({ skin, palette }: Look, count: number): Look[] {
  return RIVALS.filter(({ motif }) => motif !== skin.motif)
    .slice(0, count)
    .map(({ motif, colours }) => ({
      skin: { ...skin, body: 'ribbon', motif, parts: PAPER_PARTS },
      palette: {
        ...palette,
        body: palette[colours.body],
        cut: palette[colours.cut],
        jewel: palette[colours.jewel],
      },
    }));
}
