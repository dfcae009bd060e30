import { circle, fill, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { around } from '../../rules/fairness.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const SPIKES =
  'M0-25 4.8-11.5 17.7-17.7 11.5-4.8 25 0 11.5 4.8 17.7 17.7 4.8 11.5 0 25-4.8 11.5-17.7 17.7-11.5 4.8-25 0-11.5-4.8-17.7-17.7-4.8-11.5Z';
const MINE: Art = [
  line('edge', 3, SPIKES + circle(0, 0, 15)),
  fill('ink', SPIKES),
  fill('ink', circle(0, 0, 15)),
  fill('shell', circle(0, 0, 8.5)),
  fill('cinnabar', circle(0, 0, 5.5)),
];
const BLAST: Art = [
  ...placed({ scale: 1.3 }, fill('cinnabar', SPIKES)),
  ...placed({ degrees: 22 }, fill('gold', SPIKES)),
  fill('shell', circle(0, 0, 7)),
];

export const look: ModifierLook<'mines'> = {
  group: 'dangers',
  art: { mine: MINE, blast: BLAST, hatching: [line('persimmon', 4, 'M-19 0 0-19M-19 19 19-19M0 19 19 0')] },
  painters: {
    mine: {
      paint: (layer, atlas, { item, x, y, size, gone }, game) => {
        if (item.blastStep !== undefined) {
          // The hatching grows as the fuse burns.
          const [name, scale] = gone
            ? ['blast', Math.sin(Math.PI * Math.min(gone, 0.9))]
            : ['hatching', 1.15 - 0.15 * (item.blastStep - game.steps)];
          for (const cell of [item.cell, ...around(game, item.cell)])
            layer.stampFlat(atlas.extra(name), atlas.x(cell), atlas.y(cell), 0, scale);
        }
        layer.stamp(atlas.extra('mine'), x, y, 0, size);
      },
    },
  },
  cues: [
    cue([note('paper', [4500, 6000], 320, 0.42)], happened('changed', 'mine')),
    cue(
      [
        note('drum', 90, 520, 0.55),
        note('slap', [1400, 300], 480, 0.5),
        note('paper', [2500, 1200], 450, 0.25, 80),
      ],
      happened('vanished', 'mine'),
    ),
  ],
  sign: () => [...placed({ x: 22, y: -6, scale: 0.8 }, ...BLAST), ...placed({ x: -20, y: 5 }, ...MINE)],
};
