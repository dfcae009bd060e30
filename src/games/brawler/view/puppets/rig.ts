import type { Pose } from '../../fighters/moves.ts';
import type { Part } from './parts/part.ts';
import { STYLES, type Style } from './poses/styles.ts';
import type { Bones, Point, Skeleton } from './skeleton.ts';

/** A part, pinned to a joint. */
export interface Pin {
  readonly part: Part;
  readonly joint: keyof Skeleton;
  readonly at?: Point;
  /** Degrees, added to its joint's. */
  readonly turn?: number;
  /** Its share of a pose's wind. */
  readonly sway?: number;
  /** Trails from its joint, and turns little with it. */
  readonly isLoose?: true;
  readonly showsIn?: (pose: Pose) => boolean;
}

export interface Rig {
  /** View units for each unit of the art. */
  readonly size: number;
  readonly bones: Bones;
  readonly style: Style;
  /** Where the cutting part of the weapon starts and ends. */
  readonly blade: readonly [from: number, to: number];
  /** Back to front. */
  readonly pins: readonly Pin[];
}

export interface RigDesign extends Pick<Rig, 'size' | 'bones' | 'blade'> {
  readonly style: keyof typeof STYLES;
  readonly body: Record<'torso' | 'skirt' | 'upperArm' | 'forearm' | 'thigh' | 'shin' | 'boot', Part>;
  readonly behind?: readonly Pin[];
  readonly head: readonly Pin[];
  /** In the far hand. */
  readonly held?: readonly Pin[];
  readonly inFront?: readonly Pin[];
  /** The far arm crosses the body to share the weapon. */
  readonly isTwoHanded?: true;
}

export const pin = (part: Part, joint: Pin['joint'], more?: Partial<Pin>): Pin => ({ part, joint, ...more });

/** Pins every part on, back to front. */
export function rigOf(design: RigDesign): Rig {
  const { body, behind = [], head, held = [], inFront = [], isTwoHanded, ...rig } = design;
  const leg = (side: 'near' | 'far') => [
    pin(body.thigh, `${side}Thigh`),
    pin(body.boot, `${side}Foot`),
    pin(body.shin, `${side}Shin`),
  ];
  const farArm = [...held, pin(body.forearm, 'farForearm')];
  const pins = [
    ...behind,
    pin(body.upperArm, 'farUpperArm'),
    ...(isTwoHanded ? [] : farArm),
    ...leg('far'),
    ...leg('near'),
    pin(body.skirt, 'skirt'),
    pin(body.torso, 'torso'),
    ...head,
    ...(isTwoHanded ? farArm : []),
    ...inFront,
    pin(body.upperArm, 'nearUpperArm'),
    pin(body.forearm, 'nearForearm'),
  ];
  return { ...rig, style: STYLES[rig.style], pins };
}
