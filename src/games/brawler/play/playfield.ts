import { parts } from '../../../shell/page-parts.ts';
import type { Playfield } from '../../../shell/ui/floating.ts';
import { type Box, COST_OF_HIDING, type Size } from '../../../shell/ui/placement.ts';
import { type Brawl, VIEW } from '../rules/state.ts';

/** About how much of the view a fighter takes up. */
const FIGURE = { width: 90, height: 140 };
/** Above this there is only sky, and the top of a jump. */
const SKY_HEIGHT = 130;

/** What cards and notices should leave in view in a brawl. */
export const brawlPlayfield = (currentBrawl: () => Brawl): Playfield => ({
  home: () => ({ x: innerWidth / 2, y: innerHeight / 2 }),
  obstacles() {
    const { fighters, camera, end } = currentBrawl();
    const view = parts.canvas.getBoundingClientRect();
    const scale = view.width / VIEW.width;
    const onScreen = (x: number, y: number, { width, height }: Size): Box => ({
      x: view.x + x * scale,
      y: view.y + y * scale,
      width: width * scale,
      height: height * scale,
    });
    const { field, piece, vital } = COST_OF_HIDING;
    // The buttons have gone by the end, but a thumb is still there.
    const thumb = end ? parts.cards.querySelector('[data-control="attack"]') : undefined;
    return [
      { box: view, cost: field / 2 },
      { box: onScreen(0, SKY_HEIGHT, { ...VIEW, height: VIEW.height - SKY_HEIGHT }), cost: field },
      ...fighters.map(({ x, y }, index) => ({
        box: onScreen(x - camera.x - FIGURE.width / 2, y - FIGURE.height, FIGURE),
        cost: index === 0 ? 2 * piece : field,
      })),
      ...(thumb ? [{ box: thumb.getBoundingClientRect(), cost: vital }] : []),
    ];
  },
});
