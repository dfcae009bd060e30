/** Shows what a rival is about to do, and how it feels. */
import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { Layer } from '../../../../platform/layer.ts';
import type { Game } from '../../rules/game.ts';
import { headCell } from '../../rules/snake.ts';
import type { Art } from '../../view/art/art.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { MakeOverlay, Overlay } from '../../view/extras.ts';
import { type Mood, rivalIn } from './habits/rival.ts';

const SNORE = 'M-14-4h12l-12 14h12M4-20h15L4-3h15';
const DROP = 'M0-15Q13 3 6 9T-6 9Q-13 3 0-15Z';
const FLAME = 'M2-27Q6-12 15-17Q30 4 14 20Q0 28-14 20Q-30 4-13-12Q-11-2-6-6Q-9-18 2-27Z';

export const SIGNS = {
  danger: [
    line('cinnabar', 3, 'M-20-20H20V20H-20Z'),
    line('persimmon', 4, 'M-18 0 0-18M-18 18 18-18M0 18 18 0'),
  ],
  flame: [fill('cinnabar', FLAME), ...placed({ y: 7, scale: 0.62 }, fill('gold', FLAME))],
  footprint: [line('shell', 4, circle(0, 0, 8)), fill('plum', circle(0, 0, 8))],
  wanted: [
    line('shell', 11, circle(0, 0, 31)),
    line('plum', 6, circle(0, 0, 31)),
    ...rosette(4, line('shell', 4, 'M0-24-11-45H11Z'), fill('plum', 'M0-24-11-45H11Z')),
  ],
  snore: [line('shell', 8, SNORE), line('indigo', 3.5, SNORE)],
  sweat: [line('indigo', 4, DROP), fill('mist', DROP)],
} satisfies Record<string, Art>;

type Sign = keyof typeof SIGNS;

const ON_MARKS: Partial<Record<Mood, Sign>> = { aiming: 'danger', charging: 'danger', hunting: 'footprint' };
const BESIDE_HEAD: Partial<Record<Mood, Sign>> = { asleep: 'snore', frozen: 'sweat' };
const BEAT_MS = 900;

/** `phase` is an angle that goes steadily round. */
type Paint = (layer: Layer, atlas: BoardAtlas, game: Game, phase: number) => void;

const overlay =
  (lies: Overlay['lies'], paint: Paint): MakeOverlay =>
  (atlas) => {
    const layer = new Layer();
    let phase = 0;
    return {
      container: layer.container,
      lies,
      rebuild() {},
      step() {},
      draw(game, { calm, elapsedMs }) {
        if (!calm) phase += (2 * Math.PI * elapsedMs) / BEAT_MS;
        layer.begin();
        if (game.end !== 'won') paint(layer, atlas, game, phase);
        layer.end();
      },
    };
  };

export const onGround = overlay('under', (layer, atlas, game, phase) => {
  const { mood, marks } = rivalIn(game);
  const sign = ON_MARKS[mood];
  if (sign) for (const cell of marks) layer.stamp(atlas.extra(sign), atlas.x(cell), atlas.y(cell));
  const target = marks.at(-1);
  if (target !== undefined && (mood === 'roaming' || mood === 'hunting'))
    layer.stamp(atlas.extra('wanted'), atlas.x(target), atlas.y(target), phase / 4);
});

export const inAir = overlay('over', (layer, atlas, game, phase) => {
  const rival = rivalIn(game);
  const [x, y] = [atlas.x(headCell(rival)), atlas.y(headCell(rival))];
  const [sign, reachPx] = [BESIDE_HEAD[rival.mood], atlas.cellPx * 0.7];
  if (sign) layer.stamp(atlas.extra(sign), x + reachPx, y - reachPx * (1 + 0.1 * Math.sin(phase)));
  if (rival.mood === 'dazed' || rival.mood === 'bolting')
    for (const angle of [0, 1, 2].map((star) => phase / 2 + (star * 2 * Math.PI) / 3))
      layer.stamp(atlas.sprites.star, x + reachPx * Math.cos(angle), y + reachPx * Math.sin(angle), angle);
  if (rival.mood === 'breathing')
    for (const cell of rival.marks)
      layer.stamp(
        atlas.extra('flame'),
        atlas.x(cell),
        atlas.y(cell),
        0,
        1,
        1 + 0.12 * Math.sin(2 * phase + cell),
      );
});
