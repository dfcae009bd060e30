import { definitionOf } from '../../fighters/index.ts';
import type { Pose } from '../../fighters/moves.ts';
import type { Box, Frame } from '../../rules/move.ts';
import type { Fighter } from '../../rules/state.ts';
import { MARKS, MARK_REACH } from './parts/marks.ts';
import type { Part } from './parts/part.ts';
import { BODIES } from './poses/bodies.ts';
import { STYLES } from './poses/styles.ts';
import { type Posture, easeOut, postureAt } from './posture.ts';
import type { Rig } from './rig.ts';
import { type Joint, type Skeleton, jointOn, skeletonOf } from './skeleton.ts';

export type Moment = Pick<Fighter, 'kind' | 'team' | 'action' | 'frame' | 'isEnraged'>;

/** A part with its origin in view units from the feet of a fighter who faces right, with y down. */
export interface PlacedPart extends Joint {
  readonly part: Part;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly alpha: number;
}

const framesOf = ({ kind, action }: Moment) => definitionOf(kind).moves[action];
export const frameOf = (moment: Moment) => framesOf(moment)[moment.frame]!;

export const keyedPosture = (moment: Moment, progress: number) =>
  postureAt(definitionOf(moment.kind).rig.style, moment.action, framesOf(moment), moment.frame, progress);

const sideOf = (pose: Pose) => (BODIES[pose].isTurned ? -1 : 1);

/** A point on the blade, from 0 at its root to 1 at its tip, in the terms of a box. */
export function bladePoint(moment: Moment, progress: number, share: number) {
  const { bones, blade, size } = definitionOf(moment.kind).rig;
  const { weapon } = skeletonOf(bones, keyedPosture(moment, progress));
  const { x, y } = jointOn(weapon, [blade[0] + (blade[1] - blade[0]) * share, 0]);
  return { x: x * size * sideOf(frameOf(moment).pose), height: -y * size };
}

/** Everything drawn for one fighter, back to front. */
export function figureOf(moment: Moment, progress: number, posture: Posture, showsTrail = true) {
  const rig = definitionOf(moment.kind).rig;
  const skeleton = skeletonOf(rig.bones, posture);
  const { pose } = frameOf(moment);
  return [
    ...(moment.isEnraged && moment.action !== 'fall' ? [flame(rig, skeleton)] : []),
    ...(showsTrail ? trail(moment, progress) : []),
    ...body(rig, skeleton, pose, posture.wind),
    ...(moment.team === 'enemy' && pose.endsWith('-ready') ? [warning(rig, progress)] : []),
  ];
}

const LOOSE_TURN = 0.3;

function body({ pins, size }: Rig, skeleton: Skeleton, pose: Pose, wind: number): PlacedPart[] {
  const side = sideOf(pose);
  return pins
    .filter(({ showsIn }) => showsIn?.(pose) ?? true)
    .map(({ part, joint, at, sway = 0, isLoose }) => {
      const { x, y, degrees } = at ? jointOn(skeleton[joint], at) : skeleton[joint];
      return {
        part,
        x: x * size * side,
        y: y * size,
        degrees: (degrees * (isLoose ? LOOSE_TURN : 1) + sway * wind) * side,
        scaleX: size * side,
        scaleY: size,
        alpha: 1,
      };
    });
}

function mark(part: Part, x: number, y: number, scaleX: number, scaleY = scaleX, alpha = 1): PlacedPart {
  return { part, x, y, degrees: 0, scaleX, scaleY, alpha };
}

const flame = ({ size }: Rig, { torso }: Skeleton) =>
  mark(MARKS.flame, torso.x * size, (torso.y + 60) * size, size * 2.9, size * 2.7, 0.7);

/** Above the tallest headgear, in the units of the art. */
const WARNING_HEIGHT = 250;

/** Springs up, then swells steadily until the blow comes. It never blinks. */
function warning({ size }: Rig, progress: number): PlacedPart {
  const scale = 0.65 * easeOut(Math.min(1, progress * 5)) + 0.35 * progress;
  return mark(MARKS.warning, 14, -WARNING_HEIGHT * size, scale);
}

/** Shows how far a blow reaches, and fades through the follow-through. */
function trail(moment: Moment, progress: number): PlacedPart[] {
  const frames = framesOf(moment);
  const isOver = !frames[moment.frame]!.hit;
  const frame = isOver ? moment.frame - 1 : moment.frame;
  const { hit, pose }: Partial<Frame<Pose>> = frames[frame] ?? {};
  if (!hit || !pose) return [];
  const { height } = bladePoint({ ...moment, frame }, isOver ? 1 : progress, 0.8);
  return strokes(moment, pose, hit, -height, isOver ? 1 - easeOut(progress) : 1);
}

const WAVES_APART = 80;

/** From the end of the box back to the length of a weapon. */
const waveFronts = ({ right }: Box) =>
  Array.from({ length: Math.floor(right / WAVES_APART) - 1 }, (_, wave) => right - wave * WAVES_APART);

function strokes({ kind }: Moment, pose: Pose, hit: Box, bladeY: number, alpha: number): PlacedPart[] {
  const scaleX = (sideOf(pose) > 0 ? hit.right : hit.left) / MARK_REACH;
  const wave = (front: number, scale: number) =>
    mark(MARKS.wave, front - MARK_REACH * scale, -(hit.top + hit.bottom) / 2, scale, scale, alpha);
  const slash = (scaleY: number, width = scaleX) => mark(MARKS.slash, 0, bladeY, width, scaleY, alpha);
  if (pose === 'storm-strike')
    return [
      slash(1.1, Math.min(1.5, scaleX * 0.6)),
      ...waveFronts(hit).map((front) => wave(front, 0.4 + (0.8 * front) / hit.right)),
    ];
  if (pose === 'charge-strike') return [wave(hit.right + 8, 0.85)];
  if (definitionOf(kind).rig.style === STYLES.spear)
    return [mark(MARKS.streak, 0, bladeY, scaleX, 1.2, alpha)];
  if (pose.startsWith('sweep')) return [slash(0.4), { ...slash(-0.16), alpha: alpha * 0.6 }];
  return [slash(Math.abs(scaleX) * (pose === 'cut-strike' ? 0.72 : 1))];
}
