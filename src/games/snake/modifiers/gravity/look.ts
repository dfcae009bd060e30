import { circle, fill, line, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import { crashOf } from '../../rules/crash.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const SPIKE = 'M-5-9Q-4-17 2-24Q2-15 6-8Z';
/** A bramble burr, with hooked spikes whose tips are red. */
const THORNS: Art = [
  ...rosette(9, line('edge', 2.5, SPIKE)),
  ...rosette(9, fill('ink', SPIKE), fill('cinnabar', 'M-2.6-17Q-1-21 2-24Q2-20 2.9-16.5Z')),
  fill('ink', circle(0, 0, 12)),
  ...rosette(5, fill('plum', 'M-3-1Q-4-6 1-10.5Q1-5 3-1Z')),
];

export const look: ModifierLook<'gravity'> = {
  group: 'board',
  dropsAway(game, snake) {
    const crash = crashOf(game);
    return crash?.cause === 'fall' && crash.snake === snake;
  },
  art: { thorns: THORNS },
  painters: {
    thorns: { layer: 'still', paint: (layer, atlas, { x, y }) => layer.stamp(atlas.extra('thorns'), x, y) },
  },
  cues: [
    cue([note('air', [1300, 800], 80, 0.26)], happened('fell')),
    cue(
      [note('drum', 147, 160, 0.5, 50), note('paper', 1100, 130, 0.42, 50)],
      (game) => happened('fell')(game) && !game.notes.isFalling,
    ),
  ],
  sign: () => THORNS,
};
