import { Layer } from '../../../platform/layer.ts';
import type { Game } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import { headCell } from '../rules/snake.ts';
import type { BoardAtlas } from './board-atlas.ts';
import type { Overlay } from './extras.ts';
import { QUARTER_TURN } from './track.ts';

const MOST_MARKS = 300;
const SMALLEST_MARK_PX = 20;

/** A line of small arrowheads along the cells that a bot means to enter. */
export class RouteView implements Overlay {
  private readonly layer = new Layer();
  readonly container = this.layer.container;
  readonly lies = 'under';
  private isStale = true;
  private readonly atlas: BoardAtlas;
  private readonly route: () => readonly Cell[];

  constructor(atlas: BoardAtlas, route: () => readonly Cell[]) {
    this.atlas = atlas;
    this.route = route;
  }

  rebuild(): void {
    this.isStale = true;
  }

  step(): void {
    this.isStale = true;
  }

  draw(game: Game): void {
    if (!this.isStale) return;
    this.isStale = false;
    const { atlas, layer } = this;
    const scale = Math.min(2.5, Math.max(1.2, SMALLEST_MARK_PX / atlas.cellPx));
    let from = headCell(game.snakes[0]!);
    layer.begin();
    for (const cell of game.end ? [] : this.route().slice(0, MOST_MARKS)) {
      if (cell === from) continue;
      const angle = Math.atan2(atlas.y(cell) - atlas.y(from), atlas.x(cell) - atlas.x(from)) + QUARTER_TURN;
      layer.stamp(atlas.sprites.toothScrap, atlas.x(cell), atlas.y(cell), angle, scale);
      from = cell;
    }
    layer.end();
  }
}
