import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import type { Colour } from '../../../../shell/themes.ts';
import type { StyleName } from '../../bots/duel/styles.ts';
import {
  type Face,
  type FaceArt,
  HEAD,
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
  tongue,
} from '../../view/art/face-parts.ts';

const leaf = (colour: Colour, vein: Colour): FaceArt => [
  fill(colour, 'M0 0Q2-19 28-17Q24 4 0 0Z'),
  fill(vein, 'M3-2Q11-12 23-14Q12-8 3-2Z'),
];
const ivyLeaf = (colour: Colour): FaceArt => [
  fill(colour, 'M0 3-9 6-8 0-14-6-6-7 0-18 6-7 14-6 8 0 9 6Z'),
  line('shell', 1.1, 'M0 1V-11M0 1-8-4M0 1 8-4'),
];

export const FACES: Record<StyleName, Face> = {
  sprout: {
    sky: 'peach',
    art: [
      ...bust('jade', 'shell'),
      line('pine', 3.5, 'M0-30Q-2-38 1-44'),
      ...placed({ x: 1, y: -42 }, ...leaf('pine', 'mist')),
      ...placed({ y: -41, scale: -0.75, scaleY: 0.75 }, ...leaf('jade', 'shell')),
      fill('shell', 'M-35-15C-28-38 28-38 35-15L26-22 19-17 10-25 0-19-10-25-19-17-26-22Z'),
      ...eyes(...placed({ y: 3 }, ...eye('pine', [0, -1]))),
      ...cheeks('peach'),
      fill('pine', 'M-9 16H9Q8 27 0 27T-9 16Z'),
      fill('cinnabar', 'M-5 24Q0 19 5 24Q0 29-5 24Z'),
      fill('shell', 'M1 16H6L4 21Z'),
    ],
  },
  whirl: {
    sky: 'mist',
    art: [
      ...bust('indigo', 'shell'),
      line('lacquer', 3, 'M12-26 24-42'),
      ...(['cinnabar', 'gold', 'persimmon', 'shell'] as const).flatMap((colour, blade) =>
        placed({ x: 24, y: -41, degrees: 20 + 90 * blade }, fill(colour, 'M0 0V-21Q14-14 10 0Z')),
      ),
      fill('lacquer', circle(24, -41, 3)),
      line('shell', 2, 'M-14-21v-4h7v5h-3M-3-22v-4h7v5h-3'),
      ...eyes(
        fill('ink', circle(0, 0, 13)),
        fill('shell', circle(0, 0, 11.5)),
        line('ink', 2.4, 'M0 0a1.8 1.8 0 0 1 3.6 0a4 4 0 0 1-8 0a6.2 6.2 0 0 1 12.4 0a8 8 0 0 1-8 8'),
      ),
      ...cheeks('mist'),
      ...nostrils('ink'),
      ...placed({ y: 1, degrees: -14 }, tongue, smile('shell')),
    ],
  },
  dumpling: {
    sky: 'cinnabar',
    art: [
      ...bust('gold', 'lacquer', WIDE_HEAD),
      fill('shell', 'M-24-24C-32-38-14-48-6-51L-8-57-2-54 0-59 2-54 8-57 6-51C14-48 32-38 24-24Q0-18-24-24Z'),
      line('sand', 2, 'M0-49V-35M-4-49Q-11-44-12-34M4-49Q11-44 12-34'),
      ...both(
        fill('lacquer', 'M8-2Q18-20 28-2Q18-10 8-2Z'),
        ...placed(
          { x: 31, y: 12 },
          ...rosette(7, fill('persimmon', circle(5, 0, 3))),
          fill('shell', circle(0, 0, 2.5)),
        ),
      ),
      fill('lacquer', 'M-19 7Q0 12 19 7Q18 30 0 30T-19 7Z'),
      fill('persimmon', circle(0, 21, 9)),
      fill('pine', 'M0 11 7 12 3 15 0 18-3 15-7 12Z'),
      ...both(fill('shell', 'M9 9 16 8 13 16Z')),
    ],
  },
  ivy: {
    sky: 'straw',
    art: [
      fill(
        'sand',
        'M-60-62h22v12h-22ZM-60-47h12v12h-12ZM-60 14h14v12h-14ZM-60 29h26v12h-26ZM-60 44h14v12h-14ZM36-62h24v12H36ZM48-47h12v12H48ZM46 14h14v12H46ZM34 29h26v12H34ZM46 44h14v12H46Z',
      ),
      ...bust('jade', 'pine'),
      line('pine', 2.5, 'M-38-10Q-48 6-44 16T-42 30q5 2 5-3M38-10Q48 6 44 16T42 30q-5 2-5-3'),
      ...[-64, 64, -32, 32, 0].flatMap((degrees, place) =>
        placed(
          { y: 8, degrees },
          ...placed({ y: -39, scale: 1.1 }, ...ivyLeaf(place > 1 && place < 4 ? 'jade' : 'pine')),
        ),
      ),
      ...both(fill('plum', circle(11, -28, 3.5) + circle(28, -21, 3.5))),
      ...eyes(
        ...eye('pine', [-4, 2]),
        fill('plum', 'M-12-1A12 12 0 0 1 12-1Z'),
        line('pine', 2.4, 'M-14-2-11-1H11L14-2'),
      ),
      ...cheeks('mist'),
      ...nostrils('pine'),
      fill('lacquer', 'M-9 20Q-4 15 0 18Q4 15 9 20Q0 29-9 20Z'),
    ],
  },
  echo: {
    sky: 'gold',
    art: [
      ...both(line('shell', 3, 'M46-14Q52 0 46 14M53-20Q61 0 53 20')),
      ...bust('plum', 'shell'),
      ...both(
        fill('ink', circle(25, -31, 13)),
        ...placed(
          { x: 27, y: -35 },
          ...rosette(5, fill('shell', circle(5, 0, 3.4))),
          fill('cinnabar', circle(0, 0, 3)),
        ),
      ),
      fill('plum', HEAD),
      fill('shell', 'M0-30C24-30 39-18 39 0C39 18 20 33 0 33Z'),
      ...(['shell', 'plum'] as const).flatMap((colour, side) =>
        placed(
          { scale: side ? 1 : -1, scaleY: 1 },
          fill(colour, 'M5-1Q13-21 35-14Q33 9 5-1ZM0-26Q9-19 0-12ZM0 20Q10 20 18 14Q12 26 0 26Z'),
          fill(side ? 'shell' : 'ink', circle(20, -6, 5.5)),
          fill(colour, circle(20, -6, 2) + circle(28, 11, 3)),
        ),
      ),
    ],
  },
  tiger: {
    sky: 'pine',
    art: [
      ...both(fill('jade', 'M50-64h6V60h-6ZM50-30Q40-50 30-56Q46-52 50-30Z')),
      ...both(
        fill('persimmon', circle(27, -29, 13)),
        fill('ink', circle(28, -30, 7.5)),
        fill('shell', circle(28, -30, 3)),
      ),
      ...bust('persimmon', 'ink', SHARP_HEAD),
      line('ink', 2.8, 'M-8-26H8M-6-20H6M-9-14H9M0-26V-14'),
      ...both(
        ...slitEye('gold'),
        fill('ink', 'M39-2 26 6 40 3ZM36 10 25 12 32 16Z'),
        fill('shell', 'M10-16Q20-25 31-20Q20-20 10-16Z'),
      ),
      fill('lacquer', 'M-18 16H18Q14 32 0 32T-18 16Z'),
      ...both(
        fill('shell', 'M0 8Q20 4 22 15Q14 24 0 17Z'),
        fill('ink', circle(11, 13, 1.1) + circle(16, 13, 1.1)),
      ),
      ...fangs,
      fill('ink', 'M-6 6H6L0 14Z'),
    ],
  },
  judge: {
    sky: 'persimmon',
    art: [
      fill('gold', circle(0, -6, 50)),
      ...bust('indigo', 'gold'),
      ...both(fill('ink', 'M20-33 38-35Q58-44 58-32T38-30Z')),
      fill('ink', 'M-31-20Q-32-40-18-42Q-18-58 0-58T18-42Q32-40 31-20Q0-28-31-20Z'),
      fill('cinnabar', 'M-31-24Q0-33 31-24V-19Q0-27-31-19Z'),
      fill('jade', 'M0-42 7-34 0-26-7-34Z'),
      fill('shell', 'M2-21A6 6 0 1 0 2-9A8 8 0 0 1 2-21Z'),
      ...eyes(...placed({ y: 2, scale: 0.8 }, ...eye('ink', [0, 1]))),
      ...both(
        fill('shell', 'M7-7Q16-20 36-18Q26-9 7-7Z'),
        fill('shell', 'M0 11Q20 6 26 22T34 42Q20 38 17 24Q12 16 0 16Z'),
      ),
      fill('shell', 'M-8 26Q0 22 8 26Q9 42 0 54Q-9 42-8 26Z'),
      line('ink', 2.4, 'M-7 20H7'),
    ],
  },
  dragon: {
    sky: 'lacquer',
    art: [
      ...rays(12, 'cinnabar'),
      ...placed({ x: -44, y: 48 }, cloud('shell')),
      ...placed({ x: 48, y: 50 }, cloud('shell')),
      ...placed({ y: -2 }, ...rosette(14, fill('jade', 'M-10-32Q-10-46 3-54Q2-42 10-32Z'))),
      ...both(fill('shell', 'M10-26Q12-44 22-52L20-62 28-54 38-60 31-48 40-44 26-42Q21-36 21-24Z')),
      ...bust('gold', 'lacquer', SHARP_HEAD),
      ...both(...slitEye('shell'), fill('pine', 'M4-6Q8-24 24-23L22-28 31-24 40-28Q36-15 24-16Q12-16 4-6Z')),
      fill('cinnabar', circle(0, -23, 5.5)),
      fill('shell', circle(-1.5, -24.5, 1.8)),
      fill('jade', 'M-13 30-9 44-4 38 0 50 4 38 9 44 13 30Z'),
      fill('lacquer', 'M-24 13Q0 22 24 13Q18 32 0 32T-24 13Z'),
      ...fangs,
      ...both(
        line('shell', 2.4, 'M12 11Q34 6 40 20T54 24q3-6-3-7'),
        fill('persimmon', 'M0 3Q6 2 8 5Q18 4 16 13Q12 20 0 18Z'),
        fill('lacquer', circle(8, 11, 2.4)),
      ),
    ],
  },
};
