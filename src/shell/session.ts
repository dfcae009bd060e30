import { type ReadonlySignal, computed, effect, signal, untracked } from '@preact/signals-core';
import { holdAudio } from '../platform/audio.ts';
import type { GameCanvas } from '../platform/game-canvas.ts';
import { type Press, presses } from '../platform/input/controls.ts';
import { resetPad } from '../platform/input/touch.ts';
import { catchBack, interruptions } from '../platform/interruptions.ts';
import { createLoop } from '../platform/loop.ts';
import { keepAwake } from '../platform/wake-lock.ts';
import { gameTheme } from './appearance.ts';
import { markPlayable } from './page-api.ts';
import { parts } from './page-parts.ts';
import type { Pausable } from './play-state.ts';
import { shownScreen } from './router.ts';
import type { Music, Screen } from './screen.ts';
import type { ThemeName } from './themes.ts';

/**
 * The life cycle of anything that moves: the canvas and its loss, the loop, input, pausing on interruption,
 * sound and music, the wake lock, Back and the page API. A game gives only its own stepping, drawing and cards.
 */
export abstract class Session implements Screen {
  abstract readonly busy: ReadonlySignal<boolean>;
  /** Presses that were meant for a game that has just ended must not answer its card. */
  readonly ignoresInput = signal(false);
  readonly isLive = computed(() => this.game.phase.value === 'playing');
  /** Audio is awake, and music plays, only while this is true. */
  protected readonly isAudible: ReadonlySignal<boolean> = this.isLive;
  readonly music = computed(() => (this.isAudible.value ? this.tune() : undefined));
  /** Whether a held key or button goes on pressing. */
  protected readonly takesRepeats: boolean = false;
  readonly isMoving = computed(() => this.isLive.value || this.game.countdown.value > 0);
  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs) || this.isMoving.peek());
  /** Asks for a frame, as when the picture has changed while nothing moves. */
  readonly redraw = this.loop.wake;
  private readonly closing = new AbortController();
  readonly closed = this.closing.signal;
  private readonly canvas: GameCanvas;

  /** With no theme, the player's own is used. */
  constructor(canvas: GameCanvas, theme?: ThemeName) {
    this.canvas = canvas;
    gameTheme.value = theme;
  }

  /** Whatever is being played just now. It may be read from a signal. */
  protected abstract get game(): Pausable;
  /** Lets a frame's time pass, and draws. Returns whether it wants another even when out of play. */
  protected abstract frame(elapsedMs: number): boolean;
  abstract playAgain(): void;
  abstract state(): unknown;

  /** It may be read from a signal, and then the music changes with it. */
  protected tune(): Music | undefined {
    return 'any';
  }

  /** A subclass calls this last in its constructor. */
  protected start(holder: Element, label: string, { catchesBack = true } = {}): void {
    const { lost } = this.canvas;
    if (!holder.contains(parts.canvas)) holder.prepend(parts.canvas);
    parts.canvas.ariaLabel = label;
    this.onClose(
      this.loop.stop,
      computed(() => this.game).subscribe(() => resetPad(this.takesRepeats)),
      interruptions.on(() => this.interrupt()),
      presses.on((press) => {
        // A gamepad still speaks while a page covers the screen.
        if (this.ignoresInput.peek() || lost.peek() || shownScreen.peek() !== this) return;
        if (press.isRepeat && !this.takesRepeats) return;
        this.obey(press);
        this.redraw();
      }),
      effect(() => {
        if (lost.value && this.isMoving.value) untracked(() => this.interrupt());
      }),
      ...[lost, this.isMoving, computed(() => this.game.phase.value)].map((each) =>
        each.subscribe(this.redraw),
      ),
      effect(() => (this.isAudible.value ? untracked(holdAudio) : undefined)),
      ...[keepAwake, ...(catchesBack ? [catchBack] : [])].map((hold) =>
        effect(() => (this.isLive.value ? untracked(hold) : undefined)),
      ),
    );
    this.frame(0);
    markPlayable();
  }

  onClose(...stops: (() => void)[]): void {
    for (const stop of stops) this.closed.addEventListener('abort', stop);
  }

  resume(): void {
    this.game.resume();
  }

  cover(): boolean {
    this.interrupt();
    return this.game.phase.peek() !== 'over';
  }

  close(): void {
    this.closing.abort();
  }

  /** A subclass takes the controls that are its own, and passes on the rest. */
  protected obey({ control }: Press): void {
    const [confirms, pauses] = [control === 'confirm', control === 'pause'].map(
      (is) => is || control === 'action',
    );
    const phase = this.game.phase.peek();
    if (this.isMoving.peek()) {
      if (pauses) this.game.pause();
    } else if (phase === 'paused' && (confirms || pauses)) this.resume();
    else if (phase === 'over' && confirms) this.playAgain();
  }

  protected ignoreInputFor(ms: number): void {
    this.ignoresInput.value = true;
    setTimeout(() => (this.ignoresInput.value = false), ms);
  }

  protected interrupt(): void {
    if (this.game.phase.peek() !== 'ready') this.game.pause();
  }
}
