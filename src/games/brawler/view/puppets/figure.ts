import { definitionOf } from '../../fighters/index.ts';
import type { Pose } from '../../fighters/moves.ts';
import type { Action, Box, Frame } from '../../rules/move.ts';
import type { Fighter, FighterKind } from '../../rules/state.ts';
import { easeOut } from '../easing.ts';
import { MARKS, MARK_REACH } from './parts/marks.ts';
import type { Part } from './parts/part.ts';
import { BODIES } from './poses/bodies.ts';
import { STYLES } from './poses/styles.ts';
import { type Posture, postureAt } from './posture.ts';
import type { Rig } from './rig.ts';
import { type Joint, type Point, type Skeleton, jointOn, skeletonOf } from './skeleton.ts';

export type Moment = Pick<Fighter, 'kind' | 'action' | 'frame' | 'isEnraged'>;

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
  const { x, y } = jointOn(weapon, blade[0] + (blade[1] - blade[0]) * share, 0);
  return { x: x * size * sideOf(frameOf(moment).pose), height: -y * size };
}

/** Actions that turn the whole body once over, in so many frames. It is lifted midway, to keep its head off the floor. */
const SOMERSAULTS: Partial<Record<Action, { about: Point; degrees: number; frames: number; lift: number }>> =
  {
    roll: { about: [8, -30], degrees: 360, frames: 4, lift: 12 },
    recover: { about: [0, -42], degrees: -360, frames: 1, lift: 34 },
  };

/** Everything drawn for one fighter, back to front. */
export function figureOf(moment: Moment, progress: number, posture: Posture, showsTrail = true) {
  const rig = definitionOf(moment.kind).rig;
  const skeleton = skeletonOf(rig.bones, posture);
  const { pose } = frameOf(moment);
  const figure = [
    ...(moment.isEnraged && moment.action !== 'fall' ? [flame(rig, skeleton)] : []),
    ...(showsTrail ? trail(moment, progress) : []),
    ...body(rig, skeleton, pose, posture.wind),
  ];
  const somersault = SOMERSAULTS[moment.action];
  if (!somersault) return figure;
  const share = Math.min(1, (moment.frame + progress) / somersault.frames);
  return spun(
    figure,
    somersault.about,
    somersault.degrees * share,
    somersault.lift * Math.sin(Math.PI * share),
  );
}

export const standing = (kind: FighterKind): Moment => ({
  kind,
  action: 'stand',
  frame: 0,
  isEnraged: false,
});

/** To the top of a standing fighter's headgear, in view units. */
export function heightOf(kind: FighterKind): number {
  const { bones, pins, size } = definitionOf(kind).rig;
  const { head } = skeletonOf(bones, keyedPosture(standing(kind), 0));
  const tops = pins
    .filter(({ joint }) => joint === 'head')
    .map(
      ({
        part: {
          bounds: [, y, width, height = width],
        },
        at,
      }) => (at?.[1] ?? 0) + y - height / 2,
    );
  return -(head.y + Math.min(...tops)) * size;
}

/** Turns a whole figure about a point, as in a roll. */
export function spun(figure: readonly PlacedPart[], [x, y]: Point, degrees: number, lift = 0): PlacedPart[] {
  return figure.map((piece) => ({
    ...piece,
    ...jointOn({ x, y: y - lift, degrees }, piece.x - x, piece.y - y, piece.degrees + degrees),
  }));
}

const LOOSE_TURN = 0.3;

function body({ pins, size }: Rig, skeleton: Skeleton, pose: Pose, wind: number): PlacedPart[] {
  const side = sideOf(pose);
  return pins
    .filter(({ showsIn }) => showsIn?.(pose) ?? true)
    .map(({ part, joint, at, turn = 0, sway = 0, isLoose }) => {
      const { x, y, degrees } = at ? jointOn(skeleton[joint], at[0], at[1]) : skeleton[joint];
      return {
        part,
        x: x * size * side,
        y: y * size,
        degrees: (degrees * (isLoose ? LOOSE_TURN : 1) + turn + sway * wind) * side,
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

/** A slam hurts only by its shockwave, but its arc is drawn as if it had this box. */
const SLAM: Box = { left: 0, right: 125, bottom: 0, top: 140 };
const arcOf = (frame?: Frame) => frame?.hit ?? (frame?.summons === 'shockwave' ? SLAM : undefined);

/** Shows how far a blow reaches, and fades through the follow-through. */
function trail(moment: Moment, progress: number): PlacedPart[] {
  const frames = framesOf(moment);
  const isOver = !arcOf(frames[moment.frame]);
  const frame = isOver ? moment.frame - 1 : moment.frame;
  const hit = arcOf(frames[frame]);
  if (!hit) return [];
  const { height } = bladePoint({ ...moment, frame }, isOver ? 1 : progress, 0.8);
  return strokes(moment, frames[frame]!.pose, hit, -height, isOver ? 1 - easeOut(progress) : 1);
}

const THRUSTING = new Set([STYLES.spear, STYLES.lance]);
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
  if (pose.startsWith('low'))
    return [mark(MARKS.slash, 0, -4, scaleX, 0.3, alpha), mark(MARKS.slash, 0, -4, scaleX, -0.3, alpha)];
  if (THRUSTING.has(definitionOf(kind).rig.style)) return [mark(MARKS.streak, 0, bladeY, scaleX, 1.2, alpha)];
  if (pose.startsWith('sweep')) return [slash(0.4), { ...slash(-0.16), alpha: alpha * 0.6 }];
  return [slash(Math.abs(scaleX) * (pose === 'cut-strike' ? 0.72 : 1))];
}
