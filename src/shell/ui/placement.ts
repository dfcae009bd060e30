/** Finds where on the screen something floating hides the least. It only does sums: `floating.ts` measures. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Something on the screen, and the cost of hiding it. */
export interface Obstacle {
  readonly box: Box;
  readonly cost: number;
  /** Touching it is as bad as hiding all of it. */
  readonly isAllOrNothing?: boolean;
}

/** For comparison, a card pays 1 to 3 to be compact, and as much to lie a whole screen from its home. */
export const COST_OF_HIDING = {
  /** A part of the playing field with nothing special on it. */
  field: 16,
  /** Something that the player will want to find, such as a food. */
  piece: 40,
  /** A control, the score, another card, or what the card is about. */
  vital: 1000,
};

export interface Surroundings {
  /** The screen, less its notch and margins. */
  readonly room: Box;
  readonly obstacles: readonly Obstacle[];
  /** Where its centre would be if nothing were in the way. */
  readonly home: { readonly x: number; readonly y: number };
}

const GAP_PX = 4;
/** Of an obstacle's cost, paid for touching it at all. */
const LEAST_SHARE = 0.3;
/** Off centre looks worse than too high or too low. */
const COST_OF_STRAYING = { x: 4, y: 2 };

export const centreOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

export function overlapArea(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

function costAt(place: Box, { room, obstacles, home }: Surroundings): number {
  const centre = centreOf(place);
  let total =
    (COST_OF_STRAYING.x * Math.abs(centre.x - home.x)) / room.width +
    (COST_OF_STRAYING.y * Math.abs(centre.y - home.y)) / room.height;
  for (const { box, cost, isAllOrNothing } of obstacles) {
    const area = overlapArea(place, box);
    const share = isAllOrNothing ? 1 : area / (box.width * box.height);
    if (area > 0) total += cost * Math.min(1, LEAST_SHARE + share);
  }
  return total;
}

/** Along one axis, the best place is at home, against a side of the room, or against an obstacle. */
function stopsAlong(axis: 'x' | 'y', size: Size, { room, obstacles, home }: Surroundings): Set<number> {
  const side = axis === 'x' ? 'width' : 'height';
  const [first, last] = [room[axis], room[axis] + room[side] - size[side]];
  const beside = obstacles.flatMap(({ box }) => [
    box[axis] - GAP_PX - size[side],
    box[axis] + box[side] + GAP_PX,
  ]);
  return new Set(
    [home[axis] - size[side] / 2, first, last, ...beside].map((at) =>
      Math.round(Math.max(first, Math.min(last, at))),
    ),
  );
}

export function bestPlace(size: Size, around: Surroundings): { place: Box; cost: number } {
  let best = { place: { ...around.room, ...size }, cost: Infinity };
  const ys = stopsAlong('y', size, around);
  for (const x of stopsAlong('x', size, around)) {
    for (const y of ys) {
      const place = { x, y, width: size.width, height: size.height };
      const cost = costAt(place, around);
      if (cost < best.cost) best = { place, cost };
    }
  }
  return best;
}
