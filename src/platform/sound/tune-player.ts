/** Plays a tune a bar at a time, so that only a few seconds of it are ever in memory. */
import { TAIL_MS, barMsOf, scoreOf, takeOf } from './band.ts';
import { mixerOf } from './mixer.ts';
import { record } from './recorder.ts';
import type { Tune } from './tune.ts';

/** A bar is made at least this long before it is due. */
const AHEAD_MS = 1000;
const START_DELAY_S = 0.05;
const FADE_S = 0.3;

/** The bar at which each tune was left, so that a retry does not hear its opening again. */
const bookmarks = new Map<Tune, number>();

/** Plays round and round, until `stop` aborts. */
export function playTune(context: AudioContext, tune: Tune, stop: AbortSignal): void {
  if (stop.aborted) return;
  const [score, barS] = [scoreOf(tune), barMsOf(tune) / 1000];
  const fader = new GainNode(context);
  fader.connect(mixerOf(context).music);
  const sources = new Set<AudioBufferSourceNode>();
  const next = { bar: bookmarks.get(tune) ?? 0, startS: 0 };
  let barToRecord = next.bar;

  // Each bar rings on under those that follow, so no join needs hiding. Several of these loops take turns,
  // each with one buffer. They wait on the audio's own clock, and use no timer or frame.
  async function playBars(): Promise<void> {
    for (let buffer: AudioBuffer | undefined; !stop.aborted;) {
      buffer = await record(takeOf(tune, score[barToRecord++ % score.length]!), buffer);
      if (!buffer || stop.aborted) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      const startS = Math.max(next.startS, context.currentTime + START_DELAY_S);
      [next.bar, next.startS] = [next.bar + 1, startS + barS];
      source.connect(fader);
      source.start(startS);
      sources.add(source);
      await new Promise((resolve) => source.addEventListener('ended', resolve));
      source.disconnect();
      sources.delete(source);
    }
  }
  for (let loops = 1 + Math.ceil((TAIL_MS + AHEAD_MS) / barMsOf(tune)); loops > 0; loops--) void playBars();

  stop.addEventListener('abort', () => {
    const nowS = context.currentTime;
    bookmarks.set(tune, next.bar - Math.max(0, Math.round((next.startS - nowS) / barS)));
    // A context that has been interrupted would play the fade when it came back.
    const endS = nowS + (context.state === 'running' ? FADE_S : 0);
    fader.gain.setValueAtTime(1, nowS).linearRampToValueAtTime(0, endS);
    for (const source of sources) source.stop(endS);
  });
}
