import { type ReadonlySignal, signal } from '@preact/signals-core';
import { volume } from '../audio.ts';
import { LIMITER_RANGE, gainOf, limiterCurve } from './levels.ts';

/** From 0 to 1. It lies under `volume`, so whoever has muted the game hears no music. */
export const musicVolume = signal(0);

/** Where effects and music go in. A page only ever has one context. */
let inputs: { effects: AudioNode; music: AudioNode } | undefined;

export function mixerOf(context: AudioContext) {
  if (inputs) return inputs;
  const [effects, music] = [createFader(context, volume), createFader(context, musicVolume)];
  music
    .connect(effects)
    .connect(new GainNode(context, { gain: 1 / LIMITER_RANGE }))
    .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
    .connect(context.destination);
  return (inputs = { effects, music });
}

function createFader(context: AudioContext, position: ReadonlySignal<number>): GainNode {
  const fader = new GainNode(context, { gain: gainOf(position.peek()) });
  // A jump in level would click.
  position.subscribe((share) => fader.gain.setTargetAtTime(gainOf(share), context.currentTime, 0.015));
  return fader;
}
