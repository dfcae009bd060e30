import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import { itemAt } from '../../rules/board.ts';
import { neighbour } from '../../rules/grid.ts';
import { cellOf, entryOf } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue } from '../look.ts';

const ROOF_SHAPE = 'M-26-26Q0-18 26-26Q18 0 26 26Q0 18-26 26Q-18 0-26-26Z';

/** A covered crossing from above, with a way in on each side. */
const BRIDGE: Art = [
  ...rosette(4, fill('ink', 'M-16-24.5H16V0H-16Z')),
  line('edge', 3, ROOF_SHAPE),
  fill('jade', ROOF_SHAPE),
  line('pine', 2.5, 'M-24-24 24 24M24-24-24 24'),
  ...rosette(4, fill('shell', 'M0-19 6-11H-6Z')),
  fill('gold', circle(0, 0, 4.5)),
];

export const look: ModifierLook<'bridges'> = {
  group: 'board',
  art: { bridge: BRIDGE },
  painters: {
    bridge: { paint: (layer, atlas, { x, y, size }) => layer.stamp(atlas.extra('bridge'), x, y, 0, size) },
  },
  cues: [
    cue(series(note('woodblock', 392, 90, 0.46), 45, 440, 494), (game) =>
      game.snakes.some((snake) => {
        const from = snake.head - 1;
        return (
          from >= snake.tail &&
          itemAt(game, neighbour(game.setup, cellOf(snake, from), entryOf(snake, snake.head)))?.kind ===
            'bridge'
        );
      }),
    ),
  ],
  sign: () => [line('body', 22, 'M-42 0H42M0-30V30'), ...placed({ scale: 0.9 }, ...BRIDGE)],
};
