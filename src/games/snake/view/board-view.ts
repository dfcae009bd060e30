import { Container } from 'pixi.js';
import type { Game, GameEvent } from '../rules/game.ts';
import { cellAt } from '../rules/grid.ts';
import { ITEM_TRAITS } from '../rules/modifiers.ts';
import { headCell } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { Overlay } from './extras.ts';
import type { Frame } from './frame.ts';
import { DAZE_MS, isBump } from './head-view.ts';
import { ItemsView } from './items-view.ts';
import { type Burst, ParticlesView } from './particles-view.ts';
import { ShadowedLayer } from './shadowed-layer.ts';
import { SnakeView } from './snake-view.ts';

const CRUMBS: Burst = { count: 9, reachCells: 1.9, fallCells: 0.4, size: 1.1, ms: 520 };
const SPLINTERS: Burst = { count: 7, reachCells: 1.6, fallCells: 0.6, size: 1, ms: 600 };
const FIREWORKS = 9;
const FIREWORK_GAP_MS = 170;
const FIREWORK_MS = 1300;

/** Everything on the board. It reads the game and never changes it. */
export class BoardView {
  readonly scene = new Container();
  /** A batch of its own, which is sent to the GPU only when it changes. */
  private readonly settled = new Container({ isRenderGroup: true });
  private readonly snakes: SnakeView[];
  private readonly items: ItemsView;
  private readonly particles: ParticlesView;
  private readonly overlays: readonly Overlay[];
  private finaleMs = 0;
  private readonly atlas: BoardAtlas;
  private game: Game;

  constructor(atlas: BoardAtlas, game: Game) {
    this.atlas = atlas;
    this.game = game;
    const [shadows, faces] = [new Container(), new Container()];
    const [stillShadows, stillFaces] = [
      this.settled.addChild(new Container()),
      this.settled.addChild(new Container()),
    ];
    this.items = new ItemsView(
      atlas,
      new ShadowedLayer(stillShadows, stillFaces, atlas.cellPx),
      new ShadowedLayer(shadows, faces, atlas.cellPx),
    );
    const overlays = (this.overlays = atlas.extras.overlays?.map((make) => make(atlas)) ?? []);
    this.snakes = game.snakes.map(({ seat }) => new SnakeView(atlas.forSeat(seat)));
    for (const snake of this.snakes) {
      shadows.addChild(snake.shadows);
      this.settled.addChild(snake.settled);
      faces.addChild(snake.faces);
    }
    this.particles = new ParticlesView(atlas);
    const lying = (where: Overlay['lies']) =>
      overlays.filter(({ lies }) => lies === where).map(({ container }) => container);
    this.scene.addChild(
      ...lying('under'),
      shadows,
      this.settled,
      faces,
      ...lying('over'),
      this.particles.layer.container,
    );
    this.rebuild(game);
  }

  /** Whether the end of the game is still being played out. */
  get isInFinale(): boolean {
    return this.finaleMs > 0;
  }

  /** Shows any state of a game with the same setup, with nothing in motion. */
  rebuild(game: Game): void {
    this.game = game;
    this.finaleMs = 0;
    this.items.rebuild(game);
    for (const overlay of this.overlays) overlay.rebuild(game);
    this.particles.clear();
    for (const snake of game.snakes) this.snakes[snake.seat]!.rebuild(snake);
  }

  step(events: readonly GameEvent[]): void {
    const { game } = this;
    this.items.step(game, events);
    for (const overlay of this.overlays) overlay.step(game, events);
    for (const snake of game.snakes) this.snakes[snake.seat]!.step(snake, events);
    for (const event of events) {
      if (event.type === 'vanished' && !ITEM_TRAITS[event.item.kind].goesWithTail)
        this.particles.scatter(event.item.cell, CRUMBS, game.stepMs * 0.4);
      if (event.type === 'crashed' && !isBump(this.atlas, game))
        this.particles.scatter(headCell(game.snakes[event.seat]!), SPLINTERS, 40);
    }
    if (game.end) this.finaleMs = DAZE_MS;
    if (game.end) for (const snake of game.snakes) this.snakes[snake.seat]!.seeOff(game, snake);
    if (game.end === 'won') this.celebrate();
  }

  draw(frame: Frame): void {
    this.finaleMs -= frame.elapsedMs;
    if (frame.calm) this.particles.clear();
    this.items.draw(this.game, frame);
    for (const overlay of this.overlays) overlay.draw(this.game, frame);
    for (const snake of this.game.snakes) this.snakes[snake.seat]!.draw(this.game, snake, frame);
    this.particles.draw(frame.elapsedMs);
    this.settled.visible = this.items.hasStill || this.snakes.some(({ trunk }) => trunk.hasSettled);
  }

  private celebrate(): void {
    const { setup } = this.game;
    const span = Math.max(setup.width, setup.height);
    const burst = {
      count: 22,
      reachCells: span * 0.35,
      fallCells: span * 0.2,
      size: Math.max(1, span / 9),
      ms: FIREWORK_MS,
    };
    for (let firework = 0; firework < FIREWORKS; firework++) {
      const [x, y] = [setup.width, setup.height].map((side) =>
        Math.floor(side * (0.15 + 0.7 * Math.random())),
      );
      this.particles.scatter(cellAt(setup, x!, y!), burst, firework * FIREWORK_GAP_MS);
    }
    this.finaleMs = FIREWORKS * FIREWORK_GAP_MS + FIREWORK_MS;
  }
}
