import { fill, line, placed } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import { OUTSIDE, neighbour } from '../../rules/grid.ts';
import { cellOf, entryOf } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import { type ModifierLook, cue } from '../look.ts';

const CHEVRON: Art = [fill('leaf', 'M-8-13 0-13 10 0 0 13-8 13 2 0Z')];

function crossedEdge({ setup, snakes: [snake] }: Game): boolean {
  return neighbour(setup, cellOf(snake!, snake!.head - 1), entryOf(snake!, snake!.head)) === OUTSIDE;
}

export const look: ModifierLook<'wrap'> = {
  group: 'board',
  edges: 'open',
  cues: [cue([note('air', [700, 2400], 150, 0.24)], crossedEdge)],
  sign: (skin) => [
    line('sand', 5, 'M-44-30v12M-44-6v12M-44 18v12M44-30v12M44-6v12M44 18v12'),
    ...placed({ x: -14, scale: 0.62 }, fill('body', 'M-46-19H0V19H-46Z'), ...faceOf(skin)),
    ...placed({ x: 28 }, ...CHEVRON),
  ],
};
