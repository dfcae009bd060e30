import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import { itemAt } from '../../rules/board.ts';
import type { Game } from '../../rules/game.ts';
import { cellOf, headCell } from '../../rules/snake.ts';
import { type Art, CELL_UNITS } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { QUARTER_TURN } from '../../view/track.ts';
import { type ModifierLook, cue } from '../look.ts';
import { SWERVE } from './swerve.ts';

const MAT = 'M-38-46H38L46-38V38L38 46H-38L-46 38V-38Z';
const TRACKS = 'M-41-24H-30C-8-24 8 24 30 24H41';

/** About the middle of its block, with the line upright: two tracks that swap sides as they cross it. */
const LANE: Art = [
  fill('mist', MAT),
  ...folded(line('pine', 15, TRACKS)),
  ...folded(line('shell', 10, TRACKS)),
  ...rosette(2, ...folded(fill('pine', 'M31 20.5 39 24 31 27.5Z'))),
  line('ink', 4, 'M0-38V38'),
  ...folded(fill('ink', circle(0, -39, 7)), fill('gold', circle(0, -39, 4))),
];

const changedLane = (game: Game) =>
  game.snakes.some((snake) => {
    const item = itemAt(game, headCell(snake));
    return item && 'diagonal' in item && item.diagonal === cellOf(snake, snake.head - 1);
  });

export const look: ModifierLook<'lanes'> = {
  group: 'board',
  art: { lane: LANE },
  painters: {
    lane: {
      layer: 'still',
      paint: (layer, atlas, { item, x, y }) =>
        layer.stampFlat(
          atlas.extra('lane'),
          x + atlas.cellPx / 2,
          y + atlas.cellPx / 2,
          item.line === 'vertical' ? 0 : QUARTER_TURN,
        ),
    },
    // The block's one picture covers these.
    laneCell: { layer: 'still', paint() {} },
  },
  course: SWERVE,
  cues: [
    cue([note('air', [900, 2200], 140, 0.18), ...series(note('drop', 494, 90, 0.2), 65, 587)], changedLane),
  ],
  sign: (skin) =>
    placed(
      { x: -6, scale: 0.72 },
      ...LANE,
      line('body', 26, 'M-70-24H-24L24 24H40'),
      ...placed({ x: 46, y: CELL_UNITS / 2, scale: 0.7 }, ...faceOf(skin)),
    ),
};
