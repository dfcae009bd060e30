import { type Signal, batch, computed, effect, signal } from '@preact/signals-core';
import type { Control, Press } from '../../../../platform/input/controls.ts';
import { playSound, prepareSounds } from '../../../../platform/sound/effects.ts';
import { announceStep } from '../../../../shell/page-api.ts';
import type { Pausable, Phase } from '../../../../shell/play-state.ts';
import { vibrate } from '../../../../shell/settings/vibrate.ts';
import { BoardSession, WAKING_FRAME_MS } from '../../play/board-session.ts';
import { createFeedback } from '../../play/feedback.ts';
import { needsEveryDirection, showBest, showPhase, showScore, showStatus } from '../../play/hud.ts';
import type { Loaded } from '../../play/load.ts';
import type { Game, GameEvent } from '../../rules/game.ts';
import { type Direction, directionNamed } from '../../rules/grid.ts';
import { isIntoNeck } from '../../rules/snake.ts';
import { pageDirection, pageState } from '../../run/page-state.ts';
import { directionOfLetter } from '../../setups/picture.ts';
import type { Puzzle } from '../puzzle.ts';
import { puzzleWords } from '../words.ts';
import { type Attempt, canRedo, canRestart, canUndo, moved, redone, restarted, undone } from './attempt.ts';
import { mountControls } from './controls.tsx';
import { Hinter } from './hinter.ts';
import { MovePlayer } from './move-player.ts';
import { type Opening, Progress } from './progress.ts';
import { SOUNDS } from './sounds.ts';

const IGNORES_INPUT_MS = 400;
/** Crumbs land, and a gate springs open, within this long of the step that set them off. */
const SETTLING_MS = 800;
/** Music and audio rest, to save power, once the player has been thinking for this long. */
const AUDIBLE_MS = 120_000;
const BUMP_VIBRATION_MS = [25];
/** A gamepad has no keys of its own for these. */
const ALIASES: Partial<Record<Control, Control>> = { turnLeft: 'undo', back: 'undo', turnRight: 'redo' };

/** A puzzle. Nothing runs, so nothing pauses, and frames are drawn only while the picture catches up. */
export class PuzzleSession extends BoardSession {
  readonly attempt: Signal<Attempt>;
  readonly progress: Progress;
  readonly hinter = new Hinter(() => (playSound(SOUNDS.hint), this.progress.noteHint()));
  /** True once the picture, too, has come to the win. */
  readonly showsWin = signal(false);
  /** The game in which the last press crashed, until the next. */
  readonly crash = signal<Game | undefined>(undefined);
  readonly busy = computed(() => canUndo(this.attempt.value));
  protected override readonly takesRepeats = true;
  /** From a press until an interruption, or a long wait. */
  protected override readonly isAudible = signal(false);
  protected readonly game: Pausable = {
    phase: computed((): Phase => (this.attempt.value.game.end ? 'over' : 'ready')),
    countdown: signal(0),
    pause() {},
    resume() {},
  };

  private readonly player: MovePlayer;
  private readonly giveFeedback = createFeedback(this.loaded.extras);
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private wasRefused = false;
  private settlingMs = 0;
  readonly puzzle: Puzzle;

  constructor(puzzle: Puzzle, loaded: Loaded, opening: Opening) {
    const player = new MovePlayer(opening.attempt.game, {
      show: (game) => ((this.settlingMs = 0), this.board.show(game)),
      step: (game, events) => this.showStep(game, events),
    });
    super(loaded, player.game);
    this.puzzle = puzzle;
    this.player = player;
    this.attempt = signal(opening.attempt);
    this.progress = new Progress(this, opening);
    needsEveryDirection.value = true;
    showPhase('puzzle');
    showStatus(puzzle.title);
    showBest(puzzle.par, puzzleWords.par);
    this.onClose(
      effect(() => showScore(this.attempt.value.moves.length, puzzleWords.moves)),
      mountControls(this),
      () => clearTimeout(this.restTimer),
      () => (this.hinter.dismiss(), (needsEveryDirection.value = false)),
    );
    this.showBoard({ catchesBack: false });
    prepareSounds(Object.values(SOUNDS));
  }

  playAgain(): void {
    this.obey({ control: 'restart', source: 'buttons' });
  }

  state(): unknown {
    const { game, moves, cursor } = this.attempt.peek();
    const phase = game.end ? 'over' : cursor > 0 ? 'playing' : 'ready';
    return { ...pageState(game, phase), game: 'puzzle', step: moves.length, par: this.puzzle.par };
  }

  steer(name: unknown): void {
    const direction = pageDirection(name);
    this.progress.isPractice.value = true;
    this.move(direction);
    this.redraw();
  }

  protected override obey({ control: pressed, isRepeat }: Press): void {
    const control = ALIASES[pressed] ?? pressed;
    const [attempt, direction] = [this.attempt.peek(), directionNamed(control)];
    this.notePress();
    if (direction !== undefined) {
      // A key that is held against a wall bumps it once.
      if (!(isRepeat && this.wasRefused)) this.move(direction);
    } else if (control === 'undo' && canUndo(attempt)) this.jumpTo(undone(attempt), 'undo');
    else if (control === 'restart' && canRestart(attempt)) this.jumpTo(restarted(attempt), 'restart');
    else if (control === 'redo' && canRedo(attempt)) this.redo(attempt);
    else if (control === 'hint' && !attempt.game.end) this.toggleHint(attempt);
    else if (control === 'confirm' || control === 'action') this.progress.goOn();
  }

  protected override tune() {
    return this.showsWin.value ? undefined : 'garden';
  }

  protected override interrupt(): void {
    this.isAudible.value = false;
  }

  private notePress(): void {
    this.isAudible.value = true;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.interrupt(), AUDIBLE_MS);
  }

  private move(direction: Direction): void {
    const before = this.attempt.peek();
    if (before.game.end) return;
    const after = moved(before, direction);
    this.wasRefused = !after;
    this.crash.value = undefined;
    if (isIntoNeck(before.game.snakes[0]!, direction)) return bump();
    this.player.add(before.game, direction);
    if (after) this.accept(after);
  }

  private redo(before: Attempt): void {
    const after = redone(before);
    if (after.moves === '') return this.jumpTo(after, 'restart');
    this.player.add(before.game, directionOfLetter(after.moves.at(-1)!));
    this.accept(after);
  }

  private jumpTo(attempt: Attempt, action: 'undo' | 'restart'): void {
    playSound(SOUNDS[action]);
    this.player.jumpTo(attempt.game);
    this.accept(attempt, action === 'undo');
  }

  private accept(attempt: Attempt, isUndo = false): void {
    batch(() => {
      if (isUndo) this.hinter.noteUndo();
      else this.hinter.dismiss();
      this.showsWin.value = false;
      this.crash.value = undefined;
      this.attempt.value = attempt;
    });
    if (attempt.game.end) this.ignoreInputFor(IGNORES_INPUT_MS);
    announceStep();
  }

  private toggleHint(attempt: Attempt): void {
    if (this.hinter.hint.peek()?.is === 'searching') this.hinter.dismiss();
    else void this.hinter.ask(attempt);
  }

  private showStep(game: Game, events: readonly GameEvent[]): void {
    this.board.step(events);
    this.settlingMs = SETTLING_MS;
    if (game.end && game.end !== 'won') {
      this.crash.value = game;
      return bump();
    }
    if (events.length === 0) playSound(SOUNDS.move);
    this.giveFeedback(game, events);
  }

  protected frame(elapsedMs: number): boolean {
    const { player, board } = this;
    const isAnimated = !player.isResting || board.isInFinale || this.settlingMs > 0;
    const ms = isAnimated ? elapsedMs || WAKING_FRAME_MS : 0;
    this.settlingMs -= ms;
    player.advance(ms);
    board.draw({ fraction: player.travelled, elapsedMs: ms, queues: [], markedSeats: [] });
    this.showsWin.value = player.game.end === 'won';
    return isAnimated;
  }
}

function bump(): void {
  playSound(SOUNDS.bump);
  vibrate(BUMP_VIBRATION_MS);
}
