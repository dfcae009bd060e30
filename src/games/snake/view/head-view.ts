import type { Game } from '../rules/game.ts';
import { type Cell, type Direction, distance } from '../rules/grid.ts';
import { type Snake, headCell } from '../rules/snake.ts';
import type { BoardAtlas, SpriteName } from './board-atlas.ts';
import type { Frame } from './frame.ts';
import { type Spot, angleOf } from './placing.ts';
import type { ShadowedLayer } from './shadowed-layer.ts';
import { clamp01 } from './track.ts';

/** How far toward a queued turn the head leans before the body makes it. */
const LEAN = 0.55;
const SWING_MS = 30;
const MOUTH_MS = 45;
const MOUTH_REACH_CELLS = 2;
const BLINK = { everyMs: 4300, ms: 130 };
const FLICK = { everyMs: 2600, ms: 420 };
const RECOIL_MS = 420;
export const DAZE_MS = 1500;

const shortestTurn = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));
const easing = (elapsedMs: number, timeConstantMs: number) => 1 - Math.exp(-elapsedMs / timeConstantMs);

/** A crash that does no harm, since a puzzle takes it back. */
export const isBump = ({ extras }: BoardAtlas, { end }: Game) => !!extras.isCloseUp && end !== 'hazard';

/** A snake's head and face. */
export class HeadView {
  private angle = 0;
  private mouthOpen = 0;
  private ageMs = 0;
  private deadMs = 0;
  private readonly atlas: BoardAtlas;
  private readonly layer: ShadowedLayer;

  constructor(atlas: BoardAtlas, layer: ShadowedLayer) {
    this.atlas = atlas;
    this.layer = layer;
  }

  reset(snake: Snake): void {
    this.angle = angleOf(snake.heading);
    this.mouthOpen = 0;
    this.deadMs = snake.alive ? 0 : DAZE_MS;
  }

  /** `meal` is the cell of a food that is being eaten in this step. */
  draw(game: Game, snake: Snake, spots: readonly Spot[], meal: Cell | undefined, frame: Frame): void {
    const { atlas, layer } = this;
    const food = meal ?? nearestFood(game, snake);
    const isNear = food !== undefined && distance(atlas.size, food, headCell(snake)) <= MOUTH_REACH_CELLS;
    const wantsFood =
      meal === undefined ? isNear && !game.end && !atlas.extras.isCloseUp : frame.fraction < 0.7;
    this.animate(snake, frame.queues[snake.seat]?.[0], wantsFood, frame.elapsedMs);

    const recoil = snake.alive || frame.calm ? 0 : recoilAt(this.deadMs / RECOIL_MS);
    const [sin, cos] = [Math.sin(this.angle), Math.cos(this.angle)];
    const isDazed = !snake.alive && !isBump(atlas, game);
    for (const spot of spots) {
      const cellPx = atlas.cellPx * spot.scale;
      const [x, y] = [spot.x + cos * recoil * cellPx, spot.y + sin * recoil * cellPx];
      const put = (name: SpriteName, forwardCells = 0, length = 1, width = 1) => {
        const [atX, atY] = [x + cos * forwardCells * cellPx, y + sin * forwardCells * cellPx];
        layer.stampFlat(atlas.sprites[name], atX, atY, this.angle, length * spot.scale, width * spot.scale);
      };

      const tongue = isDazed ? 0.8 : this.flick(frame) * (1 - this.mouthOpen);
      put('tongue', 0.45 + 0.45 * tongue, tongue > 0 ? 1 : 0);
      layer.stamp(atlas.sprites.head, x, y, this.angle, spot.scale);
      put('mouth', 0.5 + 0.12 * this.mouthOpen, this.mouthOpen, 0.6 + 0.4 * this.mouthOpen);

      const eyes = atlas.extras.eyesOf?.(game, snake) ?? this.eyes(game, snake, frame);
      put(eyes);
      const gaze = food === undefined ? this.angle : Math.atan2(atlas.y(food) - y, atlas.x(food) - x);
      const slide = cellPx * 0.085;
      const [pupilsX, pupilsY] = [x + Math.cos(gaze) * slide, y + Math.sin(gaze) * slide];
      layer.stampFlat(atlas.sprites.pupils, pupilsX, pupilsY, this.angle, eyes === 'eyes' ? spot.scale : 0);

      for (const wear of atlas.extras.headwear ?? []) {
        const name = wear(game);
        if (name) layer.stampFlat(atlas.extra(name), x, y, this.angle, spot.scale);
      }
      if (isDazed) this.drawStars(x, y, frame);
      if (frame.markedSeats.includes(snake.seat)) layer.stampFlat(atlas.sprites.mark, x, y, 0, 1.25);
    }
  }

  private animate(snake: Snake, turn: Direction | undefined, wantsFood: boolean, elapsedMs: number): void {
    const heading = angleOf(snake.heading);
    const target =
      turn === undefined || !snake.alive ? heading : heading + LEAN * shortestTurn(heading, angleOf(turn));
    this.angle += shortestTurn(this.angle, target) * easing(elapsedMs, SWING_MS);
    this.mouthOpen += (Number(wantsFood) - this.mouthOpen) * easing(elapsedMs, MOUTH_MS);
    // Snap it shut, so that its sprite stops changing from frame to frame.
    if (!wantsFood && this.mouthOpen < 0.05) this.mouthOpen = 0;
    this.ageMs += elapsedMs;
    if (!snake.alive) this.deadMs = Math.min(DAZE_MS, this.deadMs + elapsedMs);
  }

  private eyes(game: Game, snake: Snake, { calm, markedSeats }: Frame): SpriteName {
    if (!snake.alive) return isBump(this.atlas, game) ? 'shutEyes' : 'dazedEyes';
    if (game.end) return 'gladEyes';
    const isBlinking = this.ageMs % BLINK.everyMs > BLINK.everyMs - BLINK.ms;
    // A close-up may come to rest on any frame.
    return isBlinking && !calm && !this.atlas.extras.isCloseUp && markedSeats.length === 0
      ? 'shutEyes'
      : 'eyes';
  }

  /** Starts at full stretch, so that a snake that is waiting shows its tongue. */
  private flick({ calm }: Frame): number {
    const through = ((this.ageMs + FLICK.ms / 2) % FLICK.everyMs) / FLICK.ms;
    return calm || this.atlas.extras.isCloseUp || through > 1 ? 0 : Math.sin(through * Math.PI);
  }

  private drawStars(x: number, y: number, { calm }: Frame): void {
    const through = calm ? 1 : this.deadMs / DAZE_MS;
    const radiusPx = this.atlas.cellPx * 0.95 * clamp01(through * 6);
    for (let star = 0; star < 3; star++) {
      const angle = 7 * (1 - (1 - through) ** 2) + (star * 2 * Math.PI) / 3;
      const [starX, starY] = [x + Math.cos(angle) * radiusPx, y + Math.sin(angle) * radiusPx];
      this.layer.stamp(this.atlas.sprites.star, starX, starY, angle);
    }
  }
}

/** In cells: a lunge into the obstacle, a bounce back, and rest. */
const recoilAt = (through: number) =>
  through >= 1 ? 0 : 0.3 * Math.sin(through ** 0.7 * 2 * Math.PI) * (1 - through * 0.5);

function nearestFood(game: Game, snake: Snake): Cell | undefined {
  const away = (cell: Cell) => distance(game.setup, cell, headCell(snake));
  let nearest: Cell | undefined;
  for (const { cell } of game.foods) if (nearest === undefined || away(cell) < away(nearest)) nearest = cell;
  return nearest;
}
