import { fill, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Art } from '../../view/art/art.ts';
import { angleOf } from '../../view/placing.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

/** On the right-hand side of its cell. */
const GUARD: Art = [
  line('edge', 4, 'M19-24H28L37-16 29-9 38 0 29 9 37 16 28 24H19Z'),
  fill('ink', 'M19-24H28L37-16 29-9 38 0 29 9 37 16 28 24H19Z'),
  line('gold', 2.6, 'M24-19V19'),
];

/** Any deeper, and it would seem to belong to the next cell. */
const CLOSE_UP_DEPTH = 0.76;

export const look: ModifierLook<'shield'> = {
  group: 'dangers',
  art: { guard: GUARD },
  painters: {
    food: {
      paint: (layer, atlas, { item, x, y, size }) => {
        const depth = size * (atlas.extras.isCloseUp ? CLOSE_UP_DEPTH : 1);
        for (const side of item.guards ?? [])
          layer.stamp(atlas.extra('guard'), x, y, angleOf(side), depth, size);
      },
    },
  },
  cues: [cue([note('gong', [1175, 1150], 280, 0.24, 50)], happened('ate'))],
  sign: ({ food }) => placed({ y: 5, scale: 0.9 }, ...food, ...GUARD, ...placed({ degrees: -90 }, ...GUARD)),
};
