/** A worker. It answers for each bot at once, and again after each depth of its search. */
import { type Position, think } from '../bots/duel/index.ts';
import type { BotLevel } from '../bots/duel/levels.ts';
import type { Style } from '../bots/duel/styles.ts';
import type { Direction } from '../rules/grid.ts';

export interface Question {
  readonly id: number;
  readonly position: Position;
  readonly bots: readonly (readonly [seat: number, bot: BotLevel | Style])[];
  readonly thinkMs: number;
}

/** A bot's best move so far, or word that all of them have finished. */
export type Answer = { readonly id: number } & (
  | { readonly seat: number; readonly direction: Direction }
  | { readonly isDone: true }
);

let waiting: Question | undefined;

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  // A question that has already been overtaken gets no time.
  if (!waiting) setTimeout(answerLatest);
  waiting = data;
});

function answerLatest(): void {
  const { id, position, bots, thinkMs } = waiting!;
  waiting = undefined;
  let endMs = 0;
  const searches = bots.map(([seat, bot]) => ({
    seat,
    moves: think(bot, position, seat, () => performance.now() > endMs),
  }));
  const post = (seat: number, direction: Direction) => postMessage({ id, seat, direction } satisfies Answer);
  endMs = performance.now() + thinkMs;
  for (const { seat, moves } of searches) post(seat, moves.next().value as Direction);
  for (const { seat, moves } of searches) {
    endMs = performance.now() + thinkMs / bots.length;
    for (const direction of moves) post(seat, direction);
  }
  postMessage({ id, isDone: true } satisfies Answer);
}
