import { PATTERNS } from './art/patterns.ts';
import { type Look, paperLook } from './look.ts';

/** They differ in lightness and in what is cut into them, as well as in hue. */
const RIVALS = [PATTERNS.porcelain, PATTERNS.bamboo, PATTERNS.tiger, PATTERNS.blossom];

/** Looks for other snakes on the same board, none of them like the first. */
export function rivalLooks({ skin, palette }: Look, count: number): Look[] {
  return RIVALS.filter(({ motif }) => motif !== skin.motif)
    .slice(0, count)
    .map((pattern) => paperLook(pattern, palette, skin));
}
