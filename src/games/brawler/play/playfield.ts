import { parts } from '../../../shell/page-parts.ts';
import type { Playfield } from '../../../shell/ui/floating.ts';
import { COST_OF_HIDING } from '../../../shell/ui/placement.ts';
import type { Brawl } from '../rules/state.ts';
import type { Field } from './field.ts';

/** About how much of the view a fighter takes up. */
const FIGURE = { width: 90, height: 140 };
/** Above this there is only sky, and the top of a jump. */
const SKY_HEIGHT = 130;

/** What cards and notices should leave in view in a brawl. */
export const brawlPlayfield = (currentBrawl: () => Brawl, currentField: () => Field): Playfield => ({
  home: () => ({ x: innerWidth / 2, y: innerHeight / 2 }),
  obstacles() {
    const { fighters, end, survival } = currentBrawl();
    // Boons are chosen in an empty arena.
    if (survival?.offer.length) return [];
    const view = parts.canvas.getBoundingClientRect();
    const shown = currentField();
    const [width, height] = [FIGURE.width * shown.zoom, FIGURE.height * shown.zoom];
    const skyline = Math.max(view.y, shown.onScreen({ x: 0, y: SKY_HEIGHT, height: 0 }).y);
    const { field, piece, vital } = COST_OF_HIDING;
    // The buttons have gone by the end, but a thumb is still there.
    const thumb = end ? parts.cards.querySelector('[data-control="attack"]') : undefined;
    const ground = [
      { box: view, cost: field / 2 },
      { box: { x: view.x, y: skyline, width: view.width, height: view.bottom - skyline }, cost: field },
    ];
    return [
      ...(end ? [] : ground),
      ...fighters.map((fighter) => {
        const { x, y } = shown.onScreen({ ...fighter, height: FIGURE.height });
        return {
          box: { x: x - width / 2, y, width, height },
          cost: fighter.team === 'hero' ? 2 * piece : field,
        };
      }),
      ...(thumb ? [{ box: thumb.getBoundingClientRect(), cost: vital }] : []),
    ];
  },
});
