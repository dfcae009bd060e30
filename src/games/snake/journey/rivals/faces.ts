import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { RivalName } from '../../modifiers/rival/habits/rival.ts';
import {
  type Face,
  SHARP_HEAD,
  WIDE_HEAD,
  both,
  bust,
  cheeks,
  cloud,
  eye,
  eyes,
  fangs,
  nostrils,
  rays,
  slitEye,
  smile,
} from '../../view/art/face-parts.ts';

export const FACES: Record<RivalName, Face> = {
  puddle: {
    sky: 'mist',
    art: [
      line('shell', 2.5, 'M-58 44q7-7 14 0t14 0M30 44q7-7 14 0t14 0'),
      ...bust('indigo', 'shell', WIDE_HEAD),
      fill('jade', 'M-46-21Q-30-46 0-46T46-21Q20-28 5-24L0-33-5-24Q-20-28-46-21Z'),
      ...placed(
        { y: -42 },
        ...[-60, 60, -30, 30, 0].flatMap((degrees) =>
          placed({ degrees }, fill(degrees % 60 ? 'shell' : 'peach', 'M0 0Q11-10 0-21Q-11-10 0 0Z')),
        ),
      ),
      ...eyes(
        ...eye('ink', [0, 4]),
        fill('mist', 'M-11.5 2A11.5 11.5 0 1 1 11.5 2Z'),
        line('ink', 2.4, 'M-12 2H12'),
      ),
      ...cheeks('peach'),
      ...nostrils('ink'),
      fill('ink', 'M-8 23a8 8 0 0 1 16 0a8 7 0 0 1-16 0Z'),
      fill('cinnabar', 'M-5 27Q0 21 5 27Q0 31-5 27Z'),
      line('indigo', 2.6, 'M43-54h11l-11 12h11'),
    ],
  },
  tusk: {
    sky: 'jade',
    art: [
      ...both(fill('pine', 'M47-64h9v38h-9ZM47-23h9v38h-9ZM47 18h9v40h-9Z')),
      ...both(
        fill('ink', 'M14-26Q26-52 44-48Q46-28 34-14Z'),
        fill('peach', 'M24-27Q30-42 39-42Q39-30 33-22Z'),
      ),
      ...bust('ink', 'lacquer', SHARP_HEAD),
      fill('cinnabar', 'M-13-27-15-44-6-38 0-56 6-38 15-44 13-27 0-14Z'),
      ...both(...placed({ y: -3 }, ...slitEye('gold'))),
      fill('peach', 'M-18 16Q-16 3 0 3T18 16Q17 28 0 28T-18 16Z'),
      ...both(
        fill('ink', 'M3 16a4 6 0 1 1 8 0a4 6 0 1 1-8 0Z'),
        fill('shell', 'M17 27Q40 28 39-2Q32 16 19 17Z'),
      ),
    ],
  },
  magpie: {
    sky: 'persimmon',
    art: [
      ...both(
        line('lacquer', 2, 'M45-64v12'),
        fill('gold', circle(45, -42, 11)),
        line('lacquer', 1.5, 'M45-52q-8 10 0 20q8-10 0-20M45-31v9'),
      ),
      fill('shell', 'M-4-28Q-22-44-20-58Q-4-50 3-30Z'),
      fill('pine', 'M-5-28Q-6-50 6-62Q12-46 6-28Z'),
      ...bust('jade', 'shell'),
      fill('shell', 'M-34 12Q0 0 34 12Q22 33 0 33T-34 12Z'),
      fill('ink', 'M-38-14Q-18-25 0-15Q18-25 38-14L54-22 50-10 57 0 39-2Q22 14 0 3Q-22 14-39 0Z'),
      ...eyes(...placed({ scale: 0.8 }, ...eye('ink', [4, 1]))),
      line('ink', 2.6, 'M-14 19Q2 27 18 15'),
      ...placed(
        { x: 20, y: 26, degrees: 20 },
        fill('lacquer', circle(0, 0, 11.5)),
        fill('gold', circle(0, 0, 10)),
        fill('lacquer', 'M-3-3h6v6h-6Z'),
      ),
    ],
  },
  hush: {
    sky: 'ink',
    art: [
      ...both(fill('indigo', 'M14 40Q30 10 60 12V52Q52 40 44 54Q36 42 26 56ZM-6-64H8L1-46Z')),
      ...both(
        fill('plum', 'M8-26Q20-54 48-60Q54-30 36-10Z'),
        fill('peach', 'M19-27Q27-45 42-51Q44-33 34-20Z'),
      ),
      ...bust('plum', 'peach'),
      ...both(
        fill('shell', 'M7-6Q18 6 31-9Q18-1 7-6Z'),
        line('shell', 1.6, 'M15-1l-1 5M22-1l2 5'),
        line('gold', 2, 'M46-2q5 6 1 13'),
      ),
      fill('peach', 'M0 2Q10 12 0 14Q-10 12 0 2Z'),
      smile('ink'),
      ...fangs,
    ],
  },
  flurry: {
    sky: 'indigo',
    art: [
      ...[
        [-44, -40],
        [46, -30],
        [-48, 30],
        [47, 36],
      ].flatMap(([x, y]) => placed({ x, y }, ...rosette(3, line('mist', 1.8, 'M0-7V7')))),
      ...both(
        fill('shell', 'M5-24Q2-56 17-63Q34-52 25-22Z'),
        fill('peach', 'M11-28Q10-48 17-55Q25-46 20-27Z'),
      ),
      ...bust('shell', 'mist'),
      fill('plum', 'M-21 30Q0 40 21 30V39L16 41 22 56H10L7 43Q-8 45-21 39Z'),
      ...eyes(...eye('indigo', [0, 0])),
      ...cheeks('peach'),
      fill('cinnabar', 'M-5 8H5L0 14Z'),
      line('indigo', 1.8, 'M-10 17Q-4 22 0 14Q4 22 10 17M-4 20v7h8v-7M0 19v8'),
    ],
  },
  king: {
    sky: 'indigo',
    art: [
      ...rays(16, 'plum'),
      ...both(...placed({ x: 46, y: 48 }, cloud('shell'))),
      ...placed({ y: 2 }, ...rosette(12, fill('gold', 'M-13-30Q-12-46 4-54Q2-42 13-30Z'))),
      ...both(fill('shell', 'M20-24Q28-42 38-48L38-60 45-51 57-54 48-43 55-35 41-38Q33-32 31-20Z')),
      ...bust('jade', 'gold', SHARP_HEAD),
      fill('ink', 'M-15-26V-46H-26V-53H26V-46H15V-26Z'),
      ...[-22, -11, 0, 11, 22].map((x) => fill('cinnabar', circle(x, -42, 2.4) + circle(x, -36, 2.4))),
      fill('shell', circle(0, -56, 6.5)),
      ...both(...slitEye('gold'), fill('shell', 'M3-7Q12-28 44-26Q34-15 24-17Q12-17 3-7Z')),
      fill('shell', 'M-16 28Q-10 46 0 58Q10 46 16 28Z'),
      fill('lacquer', 'M-22 14Q0 20 22 14Q16 31 0 31T-22 14Z'),
      ...fangs,
      ...both(
        fill('shell', 'M0 8Q26 2 36 16T56 30Q38 36 30 22Q20 12 0 17Z'),
        fill('lacquer', circle(6, 5, 2.4)),
      ),
    ],
  },
};
