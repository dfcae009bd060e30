import type { Game, GameEvent, Turns } from '../../rules/game.ts';
import type { Direction } from '../../rules/grid.ts';
import { step } from '../../rules/step.ts';
import { isForced } from '../solver/move.ts';

/** How long a crash is shown before it is taken back. */
const CRASH_MS = 420;
/** Each move that waits speeds the picture up by this much again. */
const HASTE = 1.5;

interface Stage {
  show(game: Game): void;
  step(game: Game, events: readonly GameEvent[]): void;
}

/** The picture of a puzzle. The rules take each press at once, and this catches up on a game of its own. */
export class MovePlayer {
  /** How far the picture has come through its latest step. */
  fraction = 1;
  game: Game;
  private waiting: { readonly before: Game; readonly direction: Direction }[] = [];
  /** Where the move on show began. */
  private before: Game;

  constructor(
    first: Game,
    private readonly stage: Stage,
  ) {
    this.game = structuredClone((this.before = first));
  }

  get isResting(): boolean {
    return this.fraction === 1 && this.waiting.length === 0 && !this.hasCrashed && !isForced(this.game);
  }

  private get hasCrashed(): boolean {
    return !!this.game.end && this.game.end !== 'won';
  }

  /** Shows a move, even one that the rules refused, once those before it are done. */
  add(before: Game, direction: Direction): void {
    this.waiting.push({ before, direction });
  }

  jumpTo(game: Game): void {
    this.waiting = [];
    this.rest(game);
  }

  advance(elapsedMs: number): void {
    for (let leftMs = elapsedMs; leftMs > 0 && !this.isResting;) {
      if (this.fraction === 1) this.goOn();
      if (this.fraction === 1) continue;
      const stepMs = (this.hasCrashed ? CRASH_MS : this.game.stepMs) / this.speed;
      const toGoMs = (1 - this.fraction) * stepMs;
      this.fraction = leftMs < toGoMs ? this.fraction + leftMs / stepMs : 1;
      leftMs -= toGoMs;
    }
  }

  private get speed(): number {
    // Nobody who has pressed again wants to watch the end of a bump.
    return 1 + this.waiting.length * HASTE * (this.hasCrashed ? 4 : 1);
  }

  private goOn(): void {
    if (this.hasCrashed) return this.rest(this.before);
    if (isForced(this.game)) return this.takeStep([]);
    const { before, direction } = this.waiting.shift()!;
    this.before = before;
    this.takeStep([direction]);
  }

  private takeStep(turns: Turns): void {
    this.fraction = 0;
    this.stage.step(this.game, step(this.game, turns));
  }

  private rest(game: Game): void {
    this.fraction = 1;
    this.game = structuredClone(game);
    this.stage.show(this.game);
  }
}
