import { PATTERNS, type Pattern, type PatternName } from './art/patterns.ts';
import { type Look, paperLook } from './look.ts';

/** In order of choice. They differ in what is cut into them, as well as in colour. */
const RIVALS: readonly PatternName[] = ['porcelain', 'bamboo', 'tiger', 'blossom', 'coins', 'lantern'];
/** Gold and persimmon are just within this, and are confused at a glance. */
const ALIKE = 140;

/** Of two `rgb()` colours. The eye is keenest for green, and dullest for blue. */
function difference(a: string, b: string): number {
  const [from, to] = [a, b].map((colour) => colour.match(/[\d.]+/g)!.map(Number));
  return Math.hypot(...[3, 4, 2].map((weight, part) => Math.sqrt(weight) * (from![part]! - to![part]!)));
}

/** Looks for other snakes on the same board, each unlike all before it in this theme. `wished` is tried first. */
export function rivalLooks(first: Look, count: number, wished?: PatternName | Pattern): Look[] {
  const looks = [first];
  const choices = [wished ?? [], RIVALS]
    .flat()
    .map((each) => paperLook(typeof each === 'string' ? PATTERNS[each] : each, first.palette, first.skin));
  const contrastOf = ({ skin, palette }: Look) =>
    Math.min(
      ALIKE,
      ...looks.map((other) =>
        other.skin.motif === skin.motif ? 0 : difference(palette.body, other.palette.body),
      ),
    );
  while (looks.length <= count) looks.push(choices.toSorted((a, b) => contrastOf(b) - contrastOf(a))[0]!);
  return looks.slice(1);
}
