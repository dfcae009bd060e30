import { signal } from '@preact/signals-core';
import { Cancellation, Refusal } from '../../../../shell/refusal.ts';
import type { Direction } from '../../rules/grid.ts';
import { directionOfLetter } from '../../setups/picture.ts';
import { askWorker } from '../solver/ask-worker.ts';
import type { Attempt } from './attempt.ts';

export type Hint =
  | { readonly is: 'searching'; readonly states: number }
  | { readonly is: 'move'; readonly direction: Direction }
  | { readonly is: 'lost'; readonly undos: number }
  | { readonly is: 'tooLarge' }
  | { readonly is: 'failed' };

/** The hint for the position that the player is in. */
export class Hinter {
  readonly hint = signal<Hint | undefined>(undefined);
  private search: AbortController | undefined;
  /** The last solution found, from the start, and from how many moves on it is a shortest one. */
  private known = { moves: '', from: Infinity };
  private readonly onGiven: () => void;

  constructor(onGiven: () => void) {
    this.onGiven = onGiven;
  }

  async ask({ game: { setup }, moves }: Attempt): Promise<void> {
    this.dismiss();
    const { known } = this;
    if (moves.length >= known.from && known.moves.startsWith(moves)) return this.giveMove(moves);

    this.search = new AbortController();
    const showProgress = (states: number) => (this.hint.value = { is: 'searching', states });
    showProgress(0);
    try {
      const advice = await askWorker({ setup, moves }, this.search.signal, showProgress);
      if (advice.outcome !== 'solved') return void (this.hint.value = { is: 'tooLarge' });
      const from = moves.length - advice.undos;
      this.known = { moves: moves.slice(0, from) + advice.moves, from };
      if (advice.undos === 0) this.giveMove(moves);
      else this.give({ is: 'lost', undos: advice.undos });
    } catch (error) {
      if (error instanceof Refusal) this.hint.value = { is: 'failed' };
      else if (!(error instanceof Cancellation)) throw error;
    }
  }

  /** Counts down the moves to undo, so that the player need not. Any other hint is out of date. */
  noteUndo(): void {
    const hint = this.hint.peek();
    if (hint?.is === 'lost' && hint.undos > 1) this.hint.value = { ...hint, undos: hint.undos - 1 };
    else this.dismiss();
  }

  dismiss(): void {
    this.search?.abort();
    this.hint.value = undefined;
  }

  private giveMove(after: string): void {
    this.give({ is: 'move', direction: directionOfLetter(this.known.moves[after.length]!) });
  }

  private give(hint: Hint): void {
    this.hint.value = hint;
    this.onGiven();
  }
}
