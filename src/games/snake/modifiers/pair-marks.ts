/** Marks that show which key opens which chest, and which portal leads to which. */
import { circle, fill, rosette } from '../../../platform/art.ts';
import { itemsOf } from '../rules/board.ts';
import { MEAL_KINDS } from '../rules/food.ts';
import type { Game, Item } from '../rules/game.ts';
import { LIMITS } from '../rules/setup.ts';
import type { Art } from '../view/art/art.ts';
import type { Painter } from '../view/extras.ts';

const PAIR_COLOURS = ['indigo', 'jade', 'plum', 'cinnabar', 'gold'] as const;

/** One for each pair of things that belong together. Each has its own number of teeth, as well as a colour. */
export const PAIR_MARKS: Record<string, Art> = Object.fromEntries(
  [12, 4, 3, 6, 8, 5, 2, 10, 7, 1].flatMap((teeth, pair) => {
    const colour = PAIR_COLOURS[pair % PAIR_COLOURS.length]!;
    const tooth = fill(colour, teeth > 8 ? circle(0, -27, 7) : 'M-11-26 0-41 11-26Z');
    const point = fill(colour, teeth > 8 ? circle(0, 0, 10) : 'M-6 0 0-14 6 0 0 4Z');
    return [
      [
        `ring${pair}`,
        [...rosette(teeth, tooth), fill(colour, circle(0, 0, 30)), fill('shell', circle(0, 0, 24))],
      ],
      [
        `badge${pair}`,
        [fill('ink', circle(0, 0, 14.5)), fill('shell', circle(0, 0, 13)), ...rosette(teeth, point)],
      ],
    ];
  }),
);
PAIR_MARKS.pairDot = [fill('shell', circle(0, 0, 7.5)), fill('ink', circle(0, 0, 5.5))];
const PAIRS = Array.from({ length: LIMITS.foods.max }, (_, pair) => pair);

/** More pairs than that share the marks, and are told apart by one or two dots as well. */
const NUMBERS = Array.from({ length: 3 * PAIRS.length }, (_, number) => number);

const pairsByGame = new WeakMap<Game, Map<number, number>>();

export const pairOfPlaced = (serving: number) => serving % PAIRS.length;

/** A serving keeps its number while it is on the board, and no other has the same. */
function numberOf(game: Game, serving: number): number {
  if (game.setup.placed) return pairOfPlaced(serving);
  const pairs = pairsByGame.get(game) ?? new Map<number, number>();
  pairsByGame.set(game, pairs);
  if (!pairs.has(serving)) {
    const present = new Set(MEAL_KINDS.flatMap((kind) => itemsOf(game, kind).map((item) => item.serving)));
    const taken = [...present].map((other) => pairs.get(other));
    // The last few to go are kept, since they may still be shrinking away.
    const gone = [...pairs.keys()].filter((other) => !present.has(other));
    for (const other of gone.slice(0, -PAIRS.length)) pairs.delete(other);
    pairs.set(serving, NUMBERS.find((pair) => !taken.includes(pair)) ?? 0);
  }
  return pairs.get(serving)!;
}

export const pairOf = (game: Game, serving: number) => numberOf(game, serving) % PAIRS.length;

/** Stamps the dots, if any, that go with a pair's mark. */
export const pairDots: Omit<Painter<Item & { serving: number }>, 'kind'>['paint'] = (
  layer,
  atlas,
  { item, x, y, size },
  game,
) => {
  for (let dot = 0; dot < Math.floor(numberOf(game, item.serving) / PAIRS.length); dot++)
    layer.stampFlat(
      atlas.extra('pairDot'),
      x + (0.27 * dot - 0.36) * atlas.cellPx,
      y + 0.4 * atlas.cellPx,
      0,
      size,
    );
};

/** Stamps an item, with its pair's badge at a corner when there is more than one pair. */
export const pairedPainter = (breath = 0): Omit<Painter<Item & { serving: number }>, 'kind'> => ({
  paint(layer, atlas, pose, game) {
    const { item, x, y, size, phase } = pose;
    layer.stamp(
      atlas.extra(item.kind),
      x,
      y,
      0,
      size * (atlas.extras.isCloseUp ? 0.94 : 1 + breath * Math.sin(phase)),
    );
    const [offsetPx, badgeSize] = atlas.extras.isCloseUp
      ? [atlas.cellPx * 0.28, 0.72]
      : [atlas.cellPx * 0.34, 1];
    pairDots(layer, atlas, pose, game);
    if (game.setup.foods > 1 || (!game.setup.placed && game.kinds[item.kind]!.size > 1))
      layer.stampFlat(
        atlas.extra(`badge${pairOf(game, item.serving)}`),
        x + offsetPx,
        y + offsetPx,
        0,
        size * badgeSize,
      );
  },
});
