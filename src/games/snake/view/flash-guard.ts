import type { Game } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import { cellOf, cellsOf } from '../rules/snake.ts';

/** WCAG allows three flashes a second, or any number over less than this area. */
const HARMLESS_AREA_CSS_PX = (341 * 256) / 4;
/** A cell may be flashing when a change follows this many others within `WATCH_MS`. Animation adds more. */
const CHANGES = 3;
const WATCH_MS = 650;
/** Or the whole board may be, when the average cell changes this often in that time. */
const CROWDED_CHANGES = 1.1;
/** Five pictures a second make two and a half flashes at most. */
const TIME_LAPSE_MS = 200;
const LINGER_MS = 1000;

/** Turns the picture into a time-lapse while snakes and items come and go fast enough to make it flash. */
export class FlashGuard {
  /** For each cell, the times of its latest changes, oldest first. */
  private readonly changesMs: Float64Array;
  private readonly ends: { head: number; tail: number }[] = [];
  private nowMs = 0;
  private flashing = { cells: new Set<Cell>(), changes: 0, sinceMs: 0 };
  private lapsesUntilMs = 0;
  private shownAtMs = 0;
  private readonly cells: number;
  private readonly stepAreaPx: number;
  private readonly mealsRepaintBodies: boolean;

  /** `stepAreaPx` is how much of the picture changes with one cell. */
  constructor(cells: number, stepAreaPx: number, mealsRepaintBodies = false) {
    this.cells = cells;
    this.stepAreaPx = stepAreaPx;
    this.mealsRepaintBodies = mealsRepaintBodies;
    this.changesMs = new Float64Array(cells * CHANGES).fill(-Infinity);
  }

  step({ snakes, events }: Game): void {
    const { nowMs, ends } = this;
    if (nowMs - this.flashing.sinceMs > WATCH_MS)
      this.flashing = { cells: new Set(), changes: 0, sinceMs: nowMs };
    for (const snake of snakes) {
      const { seat, head, tail } = snake;
      if (head !== ends[seat]?.head) this.noteChange(cellOf(snake, head));
      if (tail !== ends[seat]?.tail) this.noteChange(cellOf(snake, tail));
      ends[seat] = { head, tail };
      if (this.mealsRepaintBodies && events.some(({ type }) => type === 'ate'))
        for (const cell of cellsOf(snake)) this.noteChange(cell);
    }
    for (const event of events) {
      if ('item' in event) this.noteChange(event.item.cell);
      if ('before' in event) this.noteChange(event.before.cell);
    }
    const flashingCells =
      this.flashing.changes > CROWDED_CHANGES * this.cells ? this.cells : this.flashing.cells.size;
    if (flashingCells * this.stepAreaPx > HARMLESS_AREA_CSS_PX) this.lapsesUntilMs = nowMs + LINGER_MS;
  }

  /** Whether a frame may be drawn. One in which no time has passed always may. */
  allows(elapsedMs: number): boolean {
    this.nowMs += elapsedMs;
    const isTooSoon = this.nowMs < this.lapsesUntilMs && this.nowMs - this.shownAtMs < TIME_LAPSE_MS;
    if (isTooSoon && elapsedMs > 0) return false;
    this.shownAtMs = this.nowMs;
    return true;
  }

  private noteChange(cell: Cell): void {
    const { changesMs, nowMs } = this;
    const [oldest, newest] = [cell * CHANGES, (cell + 1) * CHANGES - 1];
    if (changesMs[newest] === nowMs) return;
    this.flashing.changes++;
    if (nowMs - changesMs[oldest]! < WATCH_MS) this.flashing.cells.add(cell);
    changesMs.copyWithin(oldest, oldest + 1, newest + 1)[newest] = nowMs;
  }
}
