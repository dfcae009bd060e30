import { effect } from '@preact/signals-core';
import type { Control } from '../../../platform/input/controls.ts';
import { Session } from '../../../shell/session.ts';
import type { ThemeName } from '../../../shell/themes.ts';
import type { Game } from '../rules/game.ts';
import { type Direction, directionNamed, turned } from '../rules/grid.ts';
import type { Run } from '../run/run.ts';
import { snakeWords } from '../words.ts';
import { Board } from './board.ts';
import { boardParts, showCountdown, showHint, showStatus } from './hud.ts';
import type { Loaded } from './load.ts';

/** The first frame after a rest has no elapsed time, and must still show the press that woke it. */
export const WAKING_FRAME_MS = 16;
const QUARTER_TURNS: Partial<Record<Control, number>> = { turnLeft: -1, turnRight: 1 };

/** A session on Snake's board, under its HUD. */
export abstract class BoardSession extends Session {
  readonly board: Board;
  readonly loaded: Loaded;

  constructor(loaded: Loaded, first: Game, theme?: ThemeName) {
    super(loaded.canvas, theme);
    this.loaded = loaded;
    this.board = new Board(loaded, first, this.redraw);
  }

  protected showBoard(options?: { catchesBack: boolean }): void {
    this.onClose(
      this.board.close,
      effect(() => showCountdown(String(this.game.countdown.value || ''))),
      () => [showHint, showCountdown, showStatus].forEach((show) => show('')),
    );
    this.board.refit();
    this.start(boardParts.board, snakeWords.board, options);
  }
}

/** The way that a control steers a seat, if it steers at all. */
export function directionOf(control: Control, { queues, game }: Run, seat: number): Direction | undefined {
  const quarterTurns = QUARTER_TURNS[control];
  return quarterTurns
    ? turned(queues[seat]!.at(-1) ?? game.snakes[seat]!.heading, quarterTurns)
    : directionNamed(control);
}
