import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import type { SpriteName } from '../../view/board-atlas.ts';
import { type ModifierLook, cue, happened } from '../look.ts';
import { lookOfRival } from './costumes.ts';
import { type Mood, rivalIn } from './habits/rival.ts';
import { SIGNS, inAir, onGround } from './signs.ts';

const CANE = 'M-9-23H9Q7-12 10-4Q7 10 10 23H-10Q-7 10-10-4Q-7-12-9-23Z';
const LEAVES = 'M8-5Q14-22 27-21Q24-8 8-5ZM-8 8Q-13-8-27-9Q-24 6-8 8Z';
const STALK: Art = [
  fill('gold', circle(0, 0, 21)),
  line('pine', 4, CANE + LEAVES),
  fill('jade', CANE + LEAVES),
  line('shell', 3, 'M-9-6H9M-9 10H9'),
];
const PEARL: Art = [
  ...rosette(8, fill('cinnabar', 'M-9-14Q-10-27 4-33Q1-23 9-14Z')),
  line('gold', 6, circle(0, 0, 16)),
  fill('shell', circle(0, 0, 16)),
  line('mist', 3, 'M-9 4Q0 14 9 4'),
];

const EYES: Partial<Record<Mood, SpriteName>> = { asleep: 'shutEyes', dazed: 'dazedEyes' };

const isIn = (mood: Mood, stepsLeft: number) => (game: Game) =>
  rivalIn(game).mood === mood && rivalIn(game).stillSteps === stepsLeft;

const tookBait = ({ events }: Game) =>
  events.some((event) => event.type === 'vanished' && event.item.kind === 'food' && event.item.isBait);

const isStunned = (game: Game) =>
  happened('vanished', 'stalk')(game) || happened('appeared', 'pearl')(game) || tookBait(game);

const tookPearl = ({ events, snakes: [player] }: Game) =>
  events.some(
    (event) =>
      event.type === 'vanished' && event.item.kind === 'pearl' && event.item.cell === headCell(player!),
  );

export const look: ModifierLook<'rival'> = {
  group: 'snake',
  art: { ...SIGNS, stalk: STALK, pearl: PEARL },
  painters: {
    stalk: { paint: (layer, atlas, { x, y, size }) => layer.stamp(atlas.extra('stalk'), x, y, 0, size) },
    pearl: {
      paint: (layer, atlas, { x, y, size, phase }) =>
        layer.stamp(atlas.extra('pearl'), x, y, phase / 4, size),
    },
  },
  overlays: [onGround, inAir],
  otherLooks: (first, { rival }) => [lookOfRival(rival!.name, first)],
  eyesOf(game, { seat, alive }) {
    if (!game.end) return seat > 0 ? EYES[rivalIn(game).mood] : undefined;
    return seat === 0 && alive && game.end !== 'won' ? 'shutEyes' : undefined;
  },
  cues: [
    cue(series(note('reed', 880, 90, 0.22), 110, 1175), isIn('aiming', 2)),
    cue(
      [note('air', [500, 1400], 700, 0.3), note('paper', [1200, 3000], 800, 0.35, 80)],
      isIn('breathing', 4),
    ),
    cue([note('drum', 147, 300, 0.5), note('gong', [587, 494], 600, 0.24, 40)], isStunned),
    cue(series(note('bell', 784, 600, 0.26), 70, 988, 1175, 1568), tookPearl),
    cue(
      [note('drop', [659, 392], 150, 0.36)],
      (game) => happened('vanished', 'food')(game) && !happened('ate')(game),
    ),
  ],
  sign: () => placed({ scale: 1.2 }, ...PEARL),
};
