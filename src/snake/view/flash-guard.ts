import type { Game } from '../rules/game.ts';
import { headCell } from '../rules/snake.ts';

/** WCAG allows three flashes a second, or any number over less than this area. */
const FLASH_MS = 1000 / 3;
const HARMLESS_AREA_CSS_PX = (341 * 256) / 4;
/** Five pictures a second make two and a half flashes at most. */
const TIME_LAPSE_MS = 200;
const LINGER_MS = 1000;

/** Turns the picture into a time-lapse while a snake goes over the same ground fast enough to make it flash. */
export class FlashGuard {
  /** When a head last entered each cell, and the time before that. */
  private readonly lastMs: Float64Array;
  private readonly beforeMs: Float64Array;
  private nowMs = 0;
  private readonly heads: number[] = [];
  private laps = { cells: 0, sinceMs: 0 };
  private lapsesUntilMs = 0;
  private shownAtMs = 0;

  /** `stepAreaPx` is how much of the picture one step of one snake changes. */
  constructor(
    cells: number,
    private readonly stepAreaPx: number,
  ) {
    this.lastMs = new Float64Array(cells).fill(-Infinity);
    this.beforeMs = this.lastMs.slice();
  }

  step({ snakes }: Game): void {
    const { nowMs } = this;
    if (nowMs - this.laps.sinceMs > FLASH_MS) this.laps = { cells: 0, sinceMs: nowMs };
    for (const [seat, head] of snakes.map(headCell).entries()) {
      if (head === this.heads[seat]) continue;
      this.heads[seat] = head;
      if (nowMs - this.beforeMs[head]! < 2 * FLASH_MS) this.laps.cells++;
      this.beforeMs[head] = this.lastMs[head]!;
      this.lastMs[head] = nowMs;
    }
    if (this.laps.cells * this.stepAreaPx > HARMLESS_AREA_CSS_PX) this.lapsesUntilMs = nowMs + LINGER_MS;
  }

  /** Whether a frame may be drawn. One in which no time has passed always may. */
  allows(elapsedMs: number): boolean {
    this.nowMs += elapsedMs;
    const isTooSoon = this.nowMs < this.lapsesUntilMs && this.nowMs - this.shownAtMs < TIME_LAPSE_MS;
    if (isTooSoon && elapsedMs > 0) return false;
    this.shownAtMs = this.nowMs;
    return true;
  }
}
