import { type Cut, type Placement, circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { DOWN_RIGHT } from '../piece.ts';
import { type Paint, type SceneryPiece, flat, shadowed } from './scenery.ts';

const LEAVES = 'M0 0Q16-9 36-2Q17 3 0 0ZM0 0Q19 2 31 19Q12 13 0 0ZM0 0Q11 12 9 31Q0 16 0 0Z';
const JOINT = 46;

function stalk(colour: Paint, joints: number, placement: Placement): Cut<Paint>[] {
  const sprig = (degrees: number) => [
    fill(colour, 'M0 0Q10-10 24-11V-9.5Q11-8 2 2Z'),
    ...placed({ x: 22, y: -10, degrees }, fill(colour, LEAVES)),
    ...placed({ x: 10, y: -6, degrees: degrees - 50, scale: 0.7 }, fill(colour, LEAVES)),
  ];
  const atJoint = (joint: number, y: number, degrees: number) =>
    placed({ y, scale: joint % 2 ? 1 : -1, scaleY: 1 }, ...sprig(degrees));
  const cuts = Array.from({ length: joints }, (_, joint) => [
    fill(colour, `M-5 ${-JOINT * joint}q2-21 0-43h10q-2 22 0 43Z`),
    ...(joint > 0 ? atJoint(joint, 2 - JOINT * (joint + 1), -10 - ((joint * 17) % 40)) : []),
  ]);
  const crown = atJoint(joints, 3 - JOINT * joints, -48);
  return placed(placement, ...cuts.flat(), ...crown);
}

export const bamboo = (front: Paint, back: Paint, detail = 1): SceneryPiece => ({
  bounds: [-84, -312, 96, 0],
  shadow: DOWN_RIGHT,
  detail,
  art: [
    ...stalk(back, 6, { x: 30, degrees: 5, scale: 0.66 }),
    ...stalk(front, 6, { x: -16, degrees: -2 }),
    ...stalk(front, 7, { x: 8, degrees: 3, scale: -0.85, scaleY: 0.85 }),
  ],
});

export const youngBamboo = (colour: Paint) =>
  shadowed(
    [-60, -166, 62, 0],
    ...stalk(colour, 5, { x: -8, degrees: -4, scale: 0.6 }),
    ...stalk(colour, 4, { x: 10, degrees: 7, scale: -0.52, scaleY: 0.52 }),
  );

export const SHOOTS = shadowed(
  [-14, -32, 18, 0],
  fill('sand', 'M-14 0Q-13-18-6-32Q1-18 1 0ZM5 0Q6-12 13-21Q18-11 17 0Z'),
  line('pine', 1, 'M-13-5L-1-14M-11-17L0-7M-10-20L-4-24M7-6L16-12M9-13L16-5'),
);

export const fallenLeaves = (colour: Paint) =>
  flat([-20, -6, 22, 7], fill(colour, 'M-20 0Q-10-7 2-3Q-8 2-20 0ZM4 3Q14 0 22 6Q12 8 4 3Z'));

const needles = (x: number, y: number, scale: number) =>
  placed<Paint>(
    { x, y, scale },
    fill('pine', 'M-34 2Q-36-9-24-10Q-22-21-9-18Q0-28 10-18Q23-21 25-10Q37-9 34 2Q0 8-34 2Z'),
    line('jade', 1.3, 'M-20 0l-7-5m7 5l-1-8m1 8l6-6M0-3l-8-8m8 8v-13m0 13l8-8M20 0l-6-6m6 6l1-8m-1 8l7-5'),
  );

export const PINE = shadowed(
  [-72, -166, 92, 0],
  fill('lacquer', 'M-20 0C-6-20-20-44-10-68C-2-88 14-96 6-140H12C24-98 8-84 3-64C-2-44 10-22 6 0Z'),
  line('lacquer', 4, 'M-4-66Q24-62 54-78M6-98Q-14-92-38-102M12-112Q30-108 44-118'),
  fill('peach', 'M-7-10q4-8 0-16q7 7 0 16ZM-6-38q-3-9 1-17q0 9-1 17Z'),
  ...needles(56, -78, 1),
  ...needles(-38, -102, 0.95),
  ...needles(46, -118, 0.7),
  ...needles(6, -140, 1.1),
);

const BLOSSOMS = [
  [-58, -112],
  [-44, -96],
  [-40, -124],
  [-26, -108],
  [-22, -138],
  [-62, -88],
  [-6, -128],
  [4, -150],
  [16, -132],
  [30, -146],
  [28, -112],
  [46, -124],
  [62, -132],
  [58, -104],
  [42, -90],
  [72, -96],
  [-10, -92],
  [14, -98],
] as const;

export const PLUM_TREE = shadowed(
  [-70, -158, 80, 0],
  fill('lacquer', 'M-10 0C-2-24-14-44-6-70L2-72C0-46 12-26 8 0Z'),
  line('lacquer', 4.5, 'M-2-66L-18-88-44-96M-2-66L14-98 8-120M4-78L42-90'),
  line(
    'lacquer',
    2,
    'M-44-96L-58-112M-44-96L-62-88M-18-88L-26-108-40-124M-26-108L-22-138M8-120L-6-128M8-120L4-150M8-120L30-146M14-98L46-124 62-132M42-90L58-104M42-90L72-96',
  ),
  ...BLOSSOMS.flatMap(([x, y], index) =>
    placed<Paint>(
      { x, y, degrees: index * 25, scale: index % 2 ? 0.8 : 1.05 },
      ...rosette(5, fill(index % 3 ? 'cinnabar' : 'shell', circle(0, -4, 3.1))),
      fill('gold', circle(0, 0, 2)),
    ),
  ),
);
