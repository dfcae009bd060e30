/** Modifiers that change where a snake goes. */
import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import { type ModifierLook, cue, happened, painterOf } from '../../modifiers/look.ts';
import { PAIR_MARKS, pairOf } from '../../modifiers/pair-marks.ts';
import type { Game } from '../../rules/game.ts';
import { OUTSIDE, neighbour } from '../../rules/grid.ts';
import { cellOf, entryOf } from '../../rules/snake.ts';
import type { Art } from '../art/art.ts';
import { faceOf } from '../art/skins.ts';
import { angleOf } from '../placing.ts';
import { rivalLooks } from '../rival-looks.ts';
import { pluck } from '../sounds.ts';

const CHEVRON: Art = [fill('leaf', 'M-8-13 0-13 10 0 0 13-8 13 2 0Z')];

function crossedEdge({ setup, snakes: [snake] }: Game): boolean {
  return neighbour(setup, cellOf(snake!, snake!.head - 1), entryOf(snake!, snake!.head)) === OUTSIDE;
}

export const wrap: ModifierLook = {
  edges: 'open',
  cues: [cue([{ wave: 'sine', hz: 300, toHz: 620, ms: 110, gain: 0.2 }], crossedEdge)],
  sign: (skin) => [
    line('sand', 5, 'M-44-30v12M-44-6v12M-44 18v12M44-30v12M44-6v12M44 18v12'),
    ...placed({ x: -14, scale: 0.62 }, fill('body', 'M-46-19H0V19H-46Z'), ...faceOf(skin)),
    ...placed({ x: 28 }, ...CHEVRON),
  ],
};

export const portal: ModifierLook = {
  art: PAIR_MARKS,
  gate: [
    ...rosette(10, fill('indigo', circle(0, -18, 7))),
    fill('indigo', circle(0, 0, 20)),
    line('shell', 3.4, 'M2-1.5a3 3 0 0 0-6 0a6.5 6.5 0 0 0 13 0a10 10 0 0 0-20 0a14 14 0 0 0 22 12'),
  ],
  painters: [
    painterOf(
      'food',
      (layer, atlas, { item, x, y, size, phase }, game) =>
        layer.stampFlat(atlas.extra(`ring${pairOf(game, item.serving)}`), x, y, phase / 12, size),
      'under',
    ),
  ],
  cues: [
    cue(
      [
        { wave: 'sine', hz: 900, toHz: 180, ms: 110, gain: 0.25 },
        { wave: 'sine', hz: 180, toHz: 1100, atMs: 100, ms: 140, gain: 0.25 },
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

export const flip: ModifierLook = {
  // The head that it will become, asleep.
  tailwear: [
    ...folded(
      fill('body', circle(-2, -10, 11)),
      fill('shell', circle(-2, -10, 8)),
      line('ink', 2.6, 'M0-15Q-7-10 0-5'),
    ),
  ],
  cues: [cue([{ wave: 'triangle', hz: 660, toHz: 330, atMs: 60, ms: 130, gain: 0.3 }], happened('reversed'))],
  sign: (skin) => [
    fill('body', 'M-20-10H20V10H-20Z'),
    ...rosette(2, ...placed({ x: 24, scale: 0.55 }, ...faceOf(skin))),
    ...rosette(2, line('leaf', 4, 'M-14-27H14M8-33 14-27 8-21')),
  ],
};

export const mirror: ModifierLook = {
  otherLooks: (first) => rivalLooks(first, 1),
  cues: [cue(pluck(294, 110, 260), happened('ate'))],
  sign: (skin) => [
    ...placed({ x: 12, y: -17, scale: 0.48 }, fill('body', 'M-100-19H0V19H-100Z'), ...faceOf(skin)),
    ...placed(
      { x: -12, y: 17, degrees: 180, scale: 0.48 },
      fill('body', 'M-100-19H0V19H-100Z'),
      ...faceOf(skin),
    ).map((cut) => (cut.colour === 'body' ? { ...cut, colour: 'indigo' as const } : cut)),
  ],
};

const ARROW: Art = [
  fill('mist', 'M-18-22H18L22-18V18L18 22H-18L-22 18V-18Z'),
  fill('ink', 'M-19-8H0V-18L21 0 0 18V8H-19L-14 0Z'),
  fill('shell', 'M4-8L13 0 4 8 7 0Z'),
];

export const arrows: ModifierLook = {
  art: { arrow: ARROW },
  painters: [
    painterOf(
      'arrow',
      (layer, atlas, { item, x, y }) =>
        layer.stampFlat(atlas.extra('arrow'), x, y, angleOf(item.direction), 0.9),
      'still',
    ),
  ],
  cues: [cue([{ wave: 'square', hz: 520, toHz: 780, ms: 60, gain: 0.08 }], happened('vanished', 'arrow'))],
  sign: () => [
    ...placed({ x: -22, y: 8, scale: 0.85 }, ...ARROW),
    ...placed({ x: 22, y: -8, degrees: -90, scale: 0.85 }, ...ARROW),
  ],
};
