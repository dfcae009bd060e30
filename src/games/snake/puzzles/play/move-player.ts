import type { Game, GameEvent, Turns } from '../../rules/game.ts';
import type { Direction } from '../../rules/grid.ts';
import { step } from '../../rules/step.ts';
import { isForced } from '../solver/move.ts';

/** How long a crash is shown before it is taken back. */
const CRASH_MS = 420;
/** Each move that waits speeds the picture up by this much again. */
const HASTE = 1.5;
/** A fall gathers speed: its first row takes this many times as long as its later ones. */
const FIRST_ROW_DRAG = 2;

const EASES = {
  none: (share: number) => share,
  in: (share: number) => share ** 2,
  /** A fall onto thorns, which is over long before the crash has been shown. */
  sudden: (share: number) => Math.min(1, share * 6),
  out: (share: number) => 1 - (1 - share) ** 2,
};

const hasFallen = ({ events }: Game) => events.some(({ type }) => type === 'fell');

interface Stage {
  show(game: Game): void;
  step(game: Game, events: readonly GameEvent[]): void;
}

/** The picture of a puzzle. The rules take each press at once, and this catches up on a game of its own. */
export class MovePlayer {
  game: Game;
  /** How much of the latest step's time has passed. */
  private fraction = 1;
  private ease: keyof typeof EASES = 'none';
  private waiting: { readonly before: Game; readonly direction: Direction }[] = [];
  /** Where the move on show began. */
  private before: Game;
  private readonly stage: Stage;

  constructor(first: Game, stage: Stage) {
    this.stage = stage;
    this.game = structuredClone((this.before = first));
  }

  /** How far the picture has come through its latest step. */
  get travelled(): number {
    return EASES[this.ease](this.fraction);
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
      const drag = this.ease === 'in' ? FIRST_ROW_DRAG : 1;
      const stepMs = (this.hasCrashed ? CRASH_MS : this.game.stepMs * drag) / this.speed;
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
    const wasFalling = hasFallen(this.game);
    const events = step(this.game, turns);
    this.fraction = 0;
    if (hasFallen(this.game)) this.ease = this.hasCrashed ? 'sudden' : wasFalling ? 'none' : 'in';
    else this.ease = turns.length > 0 && this.waiting.length === 0 ? 'out' : 'none';
    this.stage.step(this.game, events);
  }

  private rest(game: Game): void {
    this.fraction = 1;
    this.game = structuredClone(game);
    this.stage.show(this.game);
  }
}
