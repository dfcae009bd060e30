import type { Pose } from '../../fighters/pose.ts';
import type { PartName } from './parts/index.ts';
import type { Style } from './poses/styles.ts';
import type { Bones, Point, Skeleton } from './skeleton.ts';

/** A part, pinned to a joint. */
export interface Pin {
  readonly part: PartName;
  readonly joint: keyof Skeleton;
  readonly at?: Point;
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

type LimbsOf<Name> = Name extends `${infer Limbs}Thigh` ? Limbs : never;

interface Outfit {
  /** How the names of its arms and legs begin. */
  readonly limbs: LimbsOf<PartName>;
  readonly boot: PartName;
  readonly torso?: PartName;
  readonly skirt?: PartName;
  readonly behind?: readonly Pin[];
  readonly head: readonly Pin[];
  /** Under the far fist, and over it. */
  readonly held: readonly Pin[];
  readonly inFront?: readonly Pin[];
  /** The far arm crosses the body to share the weapon. */
  readonly isTwoHanded?: true;
}

export const pin = (part: PartName, joint: Pin['joint'], more?: Partial<Pin>): Pin => ({
  part,
  joint,
  ...more,
});

/** Pins a whole outfit on, back to front. */
export function dressed({
  limbs,
  boot,
  torso,
  skirt,
  behind = [],
  head,
  held,
  inFront = [],
  isTwoHanded,
}: Outfit): Pin[] {
  const leg = (side: 'near' | 'far') => [
    pin(`${limbs}Thigh`, `${side}Thigh`),
    pin(boot, `${side}Foot`),
    pin(`${limbs}Shin`, `${side}Shin`),
  ];
  const farArm = [...held, pin(`${limbs}Forearm`, 'farForearm')];
  return [
    ...behind,
    pin(`${limbs}UpperArm`, 'farUpperArm'),
    ...(isTwoHanded ? [] : farArm),
    ...leg('far'),
    ...leg('near'),
    pin(skirt ?? `${limbs}Skirt`, 'skirt'),
    pin(torso ?? `${limbs}Torso`, 'torso'),
    ...head,
    ...(isTwoHanded ? farArm : []),
    ...inFront,
    pin(`${limbs}UpperArm`, 'nearUpperArm'),
    pin(`${limbs}Forearm`, 'nearForearm'),
  ];
}
