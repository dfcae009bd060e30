import { fill, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import { distance } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import { type ModifierLook, cue } from '../look.ts';

const WINGS: Art = [1, -1].flatMap((side) =>
  placed(
    { scale: side * 1.35, scaleY: 1.35 },
    fill('indigo', 'M5 4C4-10 13-19 27-21C28-16 26-12 23-10L27-9C26-4 23-2 20-1L23 1C20 6 14 8 5 4Z'),
    fill('shell', 'M10-3Q13-13 23-17Q16-11 10-3ZM13-1Q17-6 22-7Q18-3 13-1Z'),
  ),
);

/** Only near the head, or ten foods would chirp without a pause. */
const bounced = ({ events, setup, snakes }: Game) =>
  events.some(
    (event) =>
      event.type === 'changed' &&
      event.item.kind === 'food' &&
      event.before.kind === 'food' &&
      event.item.drift !== event.before.drift &&
      distance(setup, event.item.cell, headCell(snakes[0]!)) <= 3,
  );

export const look: ModifierLook<'flying'> = {
  group: 'food',
  art: { wings: WINGS },
  painters: {
    food: {
      layer: 'under',
      paint: (layer, atlas, { x, y, size, phase }) =>
        layer.stamp(atlas.extra('wings'), x, y, 0, size, size * (0.8 + 0.2 * Math.cos(phase * 3))),
    },
  },
  cues: [
    cue(
      [0, 45].map((atMs) => note('air', [2600, 3600], 45, 0.21, atMs)),
      bounced,
    ),
  ],
  sign: ({ food }) => placed({ y: 6 }, ...WINGS, ...placed({ scale: 0.78 }, ...food)),
};
