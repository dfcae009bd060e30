import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import type { SpriteName } from '../../view/board-atlas.ts';
import { type ItemPainter, type ModifierLook, cue, happened } from '../look.ts';
import { lookOfRival } from './costumes.ts';
import { type Mood, rivalIn } from './habits/rival.ts';
import { SIGNS, inAir, onGround } from './signs.ts';

const CANE = 'M-12-24H12Q9-16 13-8Q9 0 13 8Q9 16 13 24H-13Q-9 16-13 8Q-9 0-13-8Q-9-16-12-24Z';
const LEAVES = 'M10-7Q13-25 29-25Q28-9 10-7ZM-10 9Q-13-9-29-10Q-28 7-10 9Z';
const STALK: Art = [
  line('ink', 4, CANE + LEAVES),
  fill('jade', LEAVES),
  fill('gold', CANE),
  line('ink', 2.5, 'M-12-8H12M-12 8H12'),
  line('shell', 3, 'M-5-20v7M-5-3v6M-5 13v7'),
];
const COIN: Art = [
  fill('lacquer', circle(0, 0, 20)),
  fill('gold', circle(0, 0, 17.5)),
  ...rosette(4, fill('shell', 'M0-15 3-11.5 0-8-3-11.5Z')),
  fill('lacquer', 'M-5.5-5.5h11v11h-11Z'),
];
const PEARL: Art = [
  ...rosette(8, fill('cinnabar', 'M-9-14Q-10-27 4-33Q1-23 9-14Z')),
  line('gold', 6, circle(0, 0, 16)),
  fill('shell', circle(0, 0, 16)),
  line('mist', 3, 'M-9 4Q0 14 9 4'),
];

/** A pearl dwindles for this long before the Dragon King takes it back. */
const FADING_STEPS = 6;

const plainly: ItemPainter<'stalk' | 'coin'> = {
  paint: (layer, atlas, { item, x, y, size }) => layer.stamp(atlas.extra(item.kind), x, y, 0, size),
};

const EYES: Partial<Record<Mood, SpriteName>> = { asleep: 'shutEyes', dazed: 'dazedEyes' };

const isIn = (mood: Mood, stepsLeft: number) => (game: Game) =>
  rivalIn(game).mood === mood && rivalIn(game).stillSteps === stepsLeft;

const isStunned = (game: Game) =>
  happened('vanished', 'stalk')(game) ||
  happened('appeared', 'pearl')(game) ||
  happened('vanished', 'coin')(game);

const tookPearl = ({ events, snakes: [player] }: Game) =>
  events.some(
    (event) =>
      event.type === 'vanished' && event.item.kind === 'pearl' && event.item.cell === headCell(player!),
  );

export const look: ModifierLook<'rival'> = {
  group: 'snake',
  art: { ...SIGNS, stalk: STALK, coin: COIN, pearl: PEARL },
  painters: {
    stalk: plainly,
    coin: plainly,
    pearl: {
      paint(layer, atlas, { x, y, size, phase }, game) {
        const fading = Math.min(1, 0.5 + rivalIn(game).stillSteps / (2 * FADING_STEPS));
        layer.stamp(atlas.extra('pearl'), x, y, phase / 4, size * fading);
      },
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
