import { effect } from '@preact/signals-core';
import { frameStarts } from '../../../../platform/loop.ts';
import { inSlices } from '../../../../platform/slices.ts';
import type { PlayState } from '../../../../shell/play-state.ts';
import type { Game } from '../../rules/game.ts';
import type { RunRecord } from '../../rules/record.ts';
import { onClock, timeOf, winningTime } from '../../run/time.ts';
import { traceTimeline } from '../../run/timeline.ts';
import { runWords } from '../../storage/words.ts';
import { addDial } from './dial.ts';
import { type Split, splitAt } from './split.ts';

const FOODS_PER_SPLIT = 10;

/** The clock follows any signals that `playing` and `best` read. */
export interface Timed {
  /** A run, or a replay. */
  playing(): PlayState & { readonly game: Game; readonly fraction: number };
  readonly splits?: Splits;
}

interface Splits {
  best(): RunRecord | undefined;
  onStep(listener: () => void): () => void;
}

export function showClock(timed: Timed, off: AbortSignal): void {
  const dial = addDial('time', 'timer');
  function showTime(): void {
    const { game, phase, fraction } = timed.playing();
    const isRunning = phase.value === 'playing' && game.steps > 0;
    dial.show(onClock(timeOf(game) + (isRunning ? fraction * game.stepMs : 0)));
    const label = isRunning ? runWords.time : runWords.timeOf(onClock(timeOf(game)));
    if (dial.canvas.ariaLabel !== label) dial.canvas.ariaLabel = label;
  }
  const stops = [effect(showTime), frameStarts.on(showTime), () => dial.canvas.remove()];
  if (timed.splits) stops.push(...showSplits(timed, timed.splits));
  for (const stop of stops) off.addEventListener('abort', stop);
}

/** Gives the functions that stop it. */
function showSplits(timed: Timed, splits: Splits): (() => void)[] {
  const dial = addDial('split', 'status');
  let bestTimesMs: readonly number[] = [];
  let eaten = 0;
  function show(split?: Split): void {
    dial.show(split?.text ?? '');
    dial.canvas.ariaLabel = split?.spoken ?? null;
    if (split) dial.canvas.dataset.standing = split.standing;
    else delete dial.canvas.dataset.standing;
  }
  return [
    effect(() => {
      eaten = timed.playing().game.eaten;
      show();
    }),
    // No stored time is trusted: the best is played through the rules.
    effect(() => {
      const [best, outdated] = [splits.best(), new AbortController()];
      if (best)
        inSlices(traceTimeline(best), outdated.signal).then(
          ({ mealTimesMs }) => (bestTimesMs = mealTimesMs),
          () => undefined,
        );
      return () => outdated.abort();
    }),
    splits.onStep(() => {
      const { game } = timed.playing();
      const foods = game.eaten - (winningTime(game) ? 0 : game.eaten % FOODS_PER_SPLIT);
      if (foods > eaten) show(splitAt(foods, timeOf(game), bestTimesMs[foods - 1]));
      eaten = game.eaten;
    }),
    () => dial.canvas.remove(),
  ];
}
