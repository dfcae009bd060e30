import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { PAIR_MARKS, pairDots, pairOf } from '../pair-marks.ts';

export const look: ModifierLook<'portal'> = {
  group: 'board',
  art: PAIR_MARKS,
  gate: [
    ...rosette(10, fill('indigo', circle(0, -18, 7))),
    fill('indigo', circle(0, 0, 20)),
    line('shell', 3.4, 'M2-1.5a3 3 0 0 0-6 0a6.5 6.5 0 0 0 13 0a10 10 0 0 0-20 0a14 14 0 0 0 22 12'),
  ],
  painters: {
    food: {
      layer: 'under',
      paint(layer, atlas, pose, game) {
        const { item, x, y, size, phase } = pose;
        const isAlone =
          game.setup.placed?.filter((each) => each.kind === 'food' && each.serving === item.serving)
            .length === 1;
        layer.stampFlat(
          isAlone ? atlas.sprites.glow : atlas.extra(`ring${pairOf(game, item.serving)}`),
          x,
          y,
          phase / 12,
          size * (atlas.extras.isCloseUp ? (isAlone ? 0 : 0.76) : 1),
        );
        pairDots(layer, atlas, pose, game);
      },
    },
  },
  cues: [
    cue(
      [
        note('air', [2600, 500], 120, 0.24),
        note('air', [500, 3000], 150, 0.24, 100),
        note('drop', [330, 1175], 170, 0.24, 100),
      ],
      happened('ate'),
    ),
  ],
  sign: ({ food }) =>
    [-1, 1].flatMap((side) =>
      placed(
        { x: side * 25, y: side * -11, scale: 0.66 },
        ...PAIR_MARKS.ring0!,
        ...placed({ scale: 0.78 }, ...food),
      ),
    ),
};
