/** Pictures of a fighter for the page. Each faces right, in a square of side 1 with its corner at the origin. */
import { placed } from '../../../../platform/art.ts';
import { definitionOf } from '../../fighters/index.ts';
import type { FighterKind } from '../../rules/state.ts';
import { type PlacedPart, figureOf, heightOf, keyedPosture, standing } from './figure.ts';
import type { Art } from './parts/part.ts';
import type { Pin } from './rig.ts';
import { type Joint, jointOn, skeletonOf } from './skeleton.ts';

/** Its side, and how far its centre is above the neck, in the units of the art. */
const BUST = { side: 100, rise: 28 };
const BUST_JOINTS: readonly Pin['joint'][] = ['head', 'torso', 'nearUpperArm'];
/** In view units. A fighter who needs more is drawn smaller. */
const FULL_LENGTH_SIDE = 130;
const MARGIN = 1.08;

function atEase(kind: FighterKind) {
  const posture = keyedPosture(standing(kind), 0);
  return { posture, figure: figureOf(standing(kind), 0, posture) };
}

export function bustOf(kind: FighterKind): Art {
  const { pins, size, bones } = definitionOf(kind).rig;
  const { posture, figure } = atEase(kind);
  const { head } = skeletonOf(bones, posture);
  const art = figure
    .filter(({ part }) => pins.some((pin) => pin.part === part && BUST_JOINTS.includes(pin.joint)))
    .flatMap(({ part, x, y, degrees }) =>
      placed({ x: x / size - head.x, y: y / size - head.y + BUST.rise, degrees }, ...part.art),
    );
  return placed({ x: 0.5, y: 0.5, scale: 1 / BUST.side }, ...art);
}

/** The middles of the four sides of a part's bounds, which lie nearer its paper than the corners do. */
function extremesOf(piece: PlacedPart): Joint[] {
  const [x, y, width, height = width] = piece.part.bounds;
  const points = [
    [x - width / 2, y],
    [x + width / 2, y],
    [x, y - height / 2],
    [x, y + height / 2],
  ] as const;
  return points.map(([across, down]) => jointOn(piece, across * piece.scaleX, down * piece.scaleY));
}

export function fullLengthOf(kind: FighterKind): Art {
  const { figure } = atEase(kind);
  const xs = figure.flatMap(extremesOf).map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const side = Math.max(FULL_LENGTH_SIDE, MARGIN * (right - left), MARGIN * heightOf(kind));
  const art = figure.flatMap(({ part, x, y, degrees, scaleX }) =>
    placed({ x, y, degrees, scale: scaleX }, ...part.art),
  );
  return placed({ x: 0.5 - (left + right) / 2 / side, y: 0.98, scale: 1 / side }, ...art);
}
