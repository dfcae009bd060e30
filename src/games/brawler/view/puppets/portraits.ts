/** Pictures of a fighter for the page. Each faces right, in a square of side 1 with its corner at the origin. */
import { placed } from '../../../../platform/art.ts';
import { definitionOf } from '../../fighters/index.ts';
import type { FighterKind } from '../../rules/state.ts';
import { figureOf, keyedPosture, standing } from './figure.ts';
import type { Art } from './parts/part.ts';
import type { Pin } from './rig.ts';
import { skeletonOf } from './skeleton.ts';

/** Its side, and how far its centre is above the neck, in the units of the art. */
const BUST = { side: 100, rise: 28 };
const BUST_JOINTS: readonly Pin['joint'][] = ['head', 'torso', 'nearUpperArm'];
/** Its side, in view units, and where the feet are in it. */
const FULL_LENGTH = { side: 130, x: 0.4, y: 0.98 };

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

export function fullLengthOf(kind: FighterKind): Art {
  const { side, ...feet } = FULL_LENGTH;
  const art = atEase(kind).figure.flatMap(({ part, x, y, degrees, scaleX }) =>
    placed({ x, y, degrees, scale: scaleX }, ...part.art),
  );
  return placed({ ...feet, scale: 1 / side }, ...art);
}
