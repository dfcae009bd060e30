import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { Layer } from '../../../../platform/layer.ts';
import { note, series } from '../../../../platform/sound/notes.ts';
import type { Game } from '../../rules/game.ts';
import type { Cell } from '../../rules/grid.ts';
import type { Art } from '../../view/art/art.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { Overlay } from '../../view/extras.ts';
import type { Frame } from '../../view/frame.ts';
import { type ModifierLook, cue } from '../look.ts';

const RIND = 'M-6-18-10-28-3-24 0-31 3-24 10-28 6-18C30-14 29 23 0 23C-29 23-30-14-6-18Z';
const SEEDS = [
  [0, -5],
  [-7, 1],
  [7, 1],
  [0, 5],
  [-6, 10],
  [6, 10],
] as const;

/** A pomegranate, split and about to go. */
const POMEGRANATE: Art = [
  line('edge', 3, RIND),
  fill('lacquer', RIND),
  fill('cinnabar', 'M0-16C24-15 24 20 0 20C-24 20-24-15 0-16Z'),
  fill('shell', 'M0-13 6-8 13-5 12 3 14 10 6 15 0 18-6 15-14 10-12 3-13-5-6-8Z'),
  fill('lacquer', SEEDS.map(([x, y]) => circle(x, y, 3.3)).join('')),
];
const SEED: Art = [fill('gold', 'M-34 0 2-5V5Z'), fill('cinnabar', 'M-8 0Q4-12 9-3Q10 0 9 3Q4 12-8 0Z')];
const FLIGHT_MS = 280;

const burstCell = ({ events }: Game) =>
  events.flatMap((event) => (event.type === 'vanished' && 'bursts' in event.item ? event.item.cell : []))[0];

/** A seed flies from the burst to each new food. */
class SeedsView implements Overlay {
  private readonly layer = new Layer();
  readonly container = this.layer.container;
  readonly lies = 'over';
  private flight?: { from: Cell; to: Cell[]; ageMs: number };
  private readonly atlas: BoardAtlas;

  constructor(atlas: BoardAtlas) {
    this.atlas = atlas;
  }

  rebuild(): void {
    this.flight = undefined;
  }

  step(game: Game): void {
    const from = burstCell(game);
    if (from !== undefined) this.flight = { from, to: game.foods.map(({ cell }) => cell), ageMs: 0 };
  }

  draw(_game: Game, { elapsedMs, calm }: Frame): void {
    const { atlas, layer, flight } = this;
    layer.begin();
    if (flight && !calm && (flight.ageMs += elapsedMs) < FLIGHT_MS) {
      const through = flight.ageMs / FLIGHT_MS;
      const [x, y, out] = [atlas.x(flight.from), atlas.y(flight.from), 1 - (1 - through) ** 2];
      for (const cell of flight.to) {
        const [dx, dy] = [atlas.x(cell) - x, atlas.y(cell) - y];
        layer.stamp(atlas.extra('seed'), x + dx * out, y + dy * out, Math.atan2(dy, dx), 1.3 - through ** 4);
      }
    }
    layer.end();
  }
}

export const look: ModifierLook<'burst'> = {
  group: 'food',
  art: { pomegranate: POMEGRANATE, seed: SEED },
  painters: {
    food: {
      paint(layer, atlas, { item, x, y, size, phase }) {
        const swell = 0.05 * Math.sin(phase * 2);
        if (item.bursts)
          layer.stamp(atlas.extra('pomegranate'), x, y, 0, size * (1.1 + swell), size * (1.1 - swell));
      },
    },
  },
  hidesFruit: (food) => 'bursts' in food,
  overlays: [(atlas) => new SeedsView(atlas)],
  cues: [
    cue(
      [
        note('slap', [1500, 500], 160, 0.5),
        note('paper', [4000, 2500], 420, 0.3, 60),
        ...series(note('bell', 1568, 130, 0.13, 130), 45, 1175, 1760, 1319, 1976),
      ],
      (game) => burstCell(game) !== undefined,
    ),
  ],
  sign: () => [
    ...rosette(6, ...placed({ x: 36, scale: 0.62 }, ...SEED)),
    ...placed({ y: 2, scale: 0.9 }, ...POMEGRANATE),
  ],
};
