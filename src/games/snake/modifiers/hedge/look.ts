import { Container } from 'pixi.js';
import { circle, fill, line, placed, rosette } from '../../../../platform/art.ts';
import { note } from '../../../../platform/sound/notes.ts';
import type { Game, ItemOf } from '../../rules/game.ts';
import { DX, DY } from '../../rules/grid.ts';
import type { Art } from '../../view/art/art.ts';
import { faceOf } from '../../view/art/skins.ts';
import type { BoardAtlas } from '../../view/board-atlas.ts';
import type { Overlay } from '../../view/extras.ts';
import type { Frame } from '../../view/frame.ts';
import { ShadowedLayer } from '../../view/shadowed-layer.ts';
import { type ModifierLook, cue, happened } from '../look.ts';

const clump = (radius: number) =>
  [0, 1, 2, 3, 4, 5, 6, 7]
    .map((lobe) => {
      // The corner lobes stand further out, so that a row of bushes makes one clipped hedge.
      const reach = lobe % 2 ? 19.5 : 16;
      return circle(reach * Math.cos((lobe * Math.PI) / 4), reach * Math.sin((lobe * Math.PI) / 4), radius);
    })
    .join('') + circle(0, 0, 15);

const BUSH: Art = [
  fill('pine', clump(9)),
  fill('jade', clump(6.6)),
  ...rosette(4, fill('pine', 'M3-3Q3-16 15-15Q16-3 3-3Z')),
  ...rosette(4, line('mist', 2, 'M0-12V-17')),
  fill('shell', circle(0, 0, 3)),
];

type Hedge = ItemOf<'hedge'>;

const hedgesThat = (type: 'appeared' | 'vanished', { events }: Game) =>
  events.flatMap((event) => (event.type === type && event.item.kind === 'hedge' ? [event.item] : []));

/** The newest hedges, which sprout from the neck, and the last to go, which shrink. The rest are still. */
class GrowthView implements Overlay {
  readonly container = new Container();
  readonly lies = 'under';
  private readonly layer: ShadowedLayer;
  private growing: Hedge[] = [];
  private withering: Hedge[] = [];
  private changedAtStep = 0;
  private readonly atlas: BoardAtlas;

  constructor(atlas: BoardAtlas) {
    this.atlas = atlas;
    this.layer = new ShadowedLayer(this.container.addChild(new Container()), this.container, atlas.cellPx);
  }

  rebuild(game: Game): void {
    this.growing = hedgesThat('appeared', game).filter((hedge) => game.items.get(hedge.cell) === hedge);
    this.withering = [];
    this.changedAtStep = -1;
  }

  step(game: Game): void {
    // The still layer takes over a new hedge only when it is next drawn, which is when another comes or goes.
    if (!happened('appeared', 'hedge')(game) && !happened('vanished', 'hedge')(game)) return;
    this.rebuild(game);
    this.withering = hedgesThat('vanished', game).filter(
      (hedge) => !hedgesThat('appeared', game).includes(hedge),
    );
    this.changedAtStep = game.steps;
  }

  draw({ steps }: Game, { fraction, calm }: Frame): void {
    const through = calm || steps !== this.changedAtStep ? 1 : fraction;
    this.layer.begin();
    for (const hedge of this.growing) this.stamp(hedge, 1 - (1 - through) ** 2, 1 - through);
    for (const hedge of this.withering) this.stamp(hedge, 1 - through ** 2, 0);
    this.layer.end();
  }

  private stamp({ cell, side }: Hedge, size: number, inward: number): void {
    const { atlas } = this;
    const inPx = (inward * atlas.cellPx) / 2;
    this.layer.stamp(
      atlas.extra('bush'),
      atlas.x(cell) - DX[side] * inPx,
      atlas.y(cell) - DY[side] * inPx,
      0,
      size,
    );
  }
}

const isNew = (hedge: Hedge, { events }: Game) =>
  events.some((event) => event.type === 'appeared' && event.item === hedge);

export const look: ModifierLook<'hedge'> = {
  group: 'dangers',
  art: { bush: BUSH },
  painters: {
    hedge: {
      layer: 'still',
      paint: (layer, atlas, { item, x, y }, game) =>
        layer.stamp(atlas.extra('bush'), x, y, 0, isNew(item, game) ? 0 : 1),
    },
  },
  overlays: [(atlas) => new GrowthView(atlas)],
  // A rustle at each meal, since one at each step would never stop.
  cues: [
    cue(
      [60, 150].map((atMs) => note('paper', [4200, 2600], 170, 0.42, atMs)),
      happened('ate'),
    ),
  ],
  sign: (skin) =>
    placed(
      { scale: 0.52 },
      ...[-72, -24, 24].flatMap((x) => [-48, 48].flatMap((y) => placed({ x: x + 4, y }, ...BUSH))),
      fill('body', 'M-100-19H60V19H-100Z'),
      ...placed({ x: 62 }, ...faceOf(skin)),
    ),
};
