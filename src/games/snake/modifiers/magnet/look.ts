import { fill, folded, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import { distance } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import { angleOf } from '../../view/placing.ts';
import { type ModifierLook, cue } from '../look.ts';
import { pullOn } from './rule.ts';

const SHAPE = 'M26-29H-2A29 29 0 0 0-2 29H26V18H-2A18 18 0 0 1-2-18H26Z';

/** A horseshoe around the food, open on the side to which it is drawn. */
const HORSESHOE: Art = [
  line('ink', 3, SHAPE),
  fill('indigo', SHAPE),
  ...folded(fill('shell', 'M15-29H26V-18H15Z')),
  line('mist', 2, 'M-22-12A23.5 23.5 0 0 1-2-23.5H9'),
];
const PULL: Art = [line('indigo', 3, 'M29-9Q35 0 29 9M37-13Q45 0 37 13')];

/** Only near the head, or ten foods would hum without a pause. */
const drewNear = ({ events, setup, snakes }: Game) =>
  events.some(
    (event) =>
      event.type === 'changed' &&
      event.item.kind === 'food' &&
      event.item.cell !== event.before.cell &&
      distance(setup, event.item.cell, headCell(snakes[0]!)) <= 3,
  );

export const look: ModifierLook<'magnet'> = {
  group: 'food',
  art: { horseshoe: [...placed({ scale: 0.92 }, ...HORSESHOE), ...PULL] },
  painters: {
    food: {
      layer: 'under',
      paint: (layer, atlas, { item, x, y, size }, game) =>
        layer.stamp(atlas.extra('horseshoe'), x, y, angleOf(pullOn(game, item.cell)), size),
    },
  },
  cues: [cue([note('reed', [220, 330], 130, 0.22)], drewNear)],
  sign: ({ food }) =>
    placed({ x: -6, scale: 0.95 }, ...HORSESHOE, ...PULL, ...placed({ scale: 0.7 }, ...food)),
};
