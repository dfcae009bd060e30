import { circle, fill, line, paintArt, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { CELL_UNITS } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { trackPoint } from '../../view/track.ts';
import { type ModifierLook, crossesBody, cue } from '../look.ts';

const THREADS = [-15, 15];
const THREAD_POINTS = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5];

export const look: ModifierLook<'lace'> = {
  group: 'snake',
  /** Two threads and a knot on each, with the board showing between. */
  oddSegment(context, { palette }, { bend }) {
    const pointAt = (along: number, aside: number) => {
      const { x, y, angle } = trackPoint(bend, along);
      return [x * CELL_UNITS - aside * Math.sin(angle), y * CELL_UNITS + aside * Math.cos(angle)] as const;
    };
    const threads = THREADS.map(
      (aside) => `M${THREAD_POINTS.map((along) => pointAt(along, aside).join(' ')).join(' ')}`,
    );
    const knots = THREADS.map((aside) => circle(...pointAt(0, aside), 3.6));
    paintArt(context, [line('body', 2.6, threads.join('')), fill('body', knots.join(''))], palette);
  },
  cues: [cue([note('air', [2200, 4200], 110, 0.13), note('bell', 1568, 160, 0.16, 30)], crossesBody)],
  sign: (skin) => [
    fill('body', 'M-46-8H-17V16H-46ZM17-8H46V16H17Z'),
    line('body', 2, 'M-17-5H17M-17 13H17'),
    fill('body', 'M-10-10H10V38H-10Z'),
    ...placed({ y: -14, degrees: -90, scale: 0.5 }, ...faceOf(skin)),
  ],
};
