import type { Container } from 'pixi.js';
import type { Food, Game, GameEvent } from '../rules/game.ts';
import type { Kit } from './kit.ts';
import type { Moment } from './moment.ts';
import { Paper } from './paper.ts';
import { clamp01 } from './track.ts';

const POP_MS = 260;
const BREATH_MS = 1400;

interface Shown {
  readonly food: Food;
  /** Which of the kit's food bases its serving has. */
  readonly base: number;
  ageMs: number;
  /** The rules have eaten it, and the picture's head is still on its way. */
  eaten: boolean;
}

/** Rises past 1 and settles back. */
const overshoot = (through: number) => 1 + 2.7 * (through - 1) ** 3 + 1.7 * (through - 1) ** 2;

/** Walls, which are drawn when they change, and foods, which move a little all the time. */
export class ItemsView {
  private readonly walls: Paper;
  private readonly foods: Paper;
  private shown: Shown[] = [];

  constructor(
    private readonly kit: Kit,
    shadows: Container,
    faces: Container,
  ) {
    this.walls = new Paper(shadows, faces, kit.cellPx);
    this.foods = new Paper(shadows, faces, kit.cellPx);
  }

  rebuild(game: Game): void {
    this.shown = [];
    for (const food of game.foods) this.add(food, POP_MS);
    this.drawWalls(game);
  }

  step(game: Game, events: readonly GameEvent[]): void {
    if (this.shown.some(({ eaten }) => eaten)) this.shown = this.shown.filter(({ eaten }) => !eaten);
    for (const event of events) {
      if (!('item' in event)) continue;
      if (event.item.kind === 'wall') this.drawWalls(game);
      else if (event.type === 'appeared' && event.item.kind === 'food') this.add(event.item, 0);
      else for (const shown of this.shown) shown.eaten ||= shown.food === event.item;
    }
  }

  draw({ fraction, elapsedMs, calm }: Moment): void {
    const { kit, foods } = this;
    foods.begin();
    for (const shown of this.shown) {
      shown.ageMs += elapsedMs;
      const [x, y] = [kit.x(shown.food.cell), kit.y(shown.food.cell)];
      const swallowed = shown.eaten ? clamp01((fraction - 0.2) / 0.5) : 0;
      const size = (calm ? 1 : overshoot(clamp01(shown.ageMs / POP_MS))) * (1 - swallowed);
      const phase = calm ? 0 : ((shown.ageMs - POP_MS) / BREATH_MS) * 2 * Math.PI;
      const base = kit.foodBases[shown.base];
      foods.print(base ?? kit.sprites.glow, x, y, phase / 12, size);
      foods.stamp(kit.sprites.food, x, y, 0, size * (base ? 0.8 : 1) * (1 + 0.06 * Math.sin(phase)));
    }
    foods.end();
  }

  private add(food: Food, ageMs: number): void {
    const others = this.shown.filter(({ eaten }) => !eaten);
    const twin = others.find((other) => other.food.serving === food.serving);
    const base =
      twin?.base ?? this.kit.foodBases.findIndex((_, index) => others.every((other) => other.base !== index));
    this.shown.push({ food, base, ageMs, eaten: false });
  }

  private drawWalls(game: Game): void {
    const { kit, walls } = this;
    walls.begin();
    for (const { kind, cell } of game.items.values()) {
      if (kind === 'wall') walls.stamp(kit.sprites.wall, kit.x(cell), kit.y(cell));
    }
    walls.end();
  }
}
