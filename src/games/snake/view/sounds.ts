import type { Sound } from '../../../platform/sound/synth.ts';

/** A plucked string and its octave. */
export const pluck = (hz: number, atMs: number, ms: number): Sound => [
  { wave: 'triangle', hz, atMs, ms, gain: 0.5 },
  { wave: 'sine', hz: hz * 2, atMs, ms: ms / 2, gain: 0.18 },
];

export const SOUNDS = {
  turn: [{ wave: 'sine', hz: 420, toHz: 260, ms: 45, gain: 0.22 }],
  eat: [{ wave: 'square', hz: 200, toHz: 90, ms: 40, gain: 0.08 }, ...pluck(392, 10, 280)],
  crash: [
    { wave: 'sine', hz: 170, toHz: 45, ms: 300, gain: 0.7 },
    { wave: 'sawtooth', hz: 260, toHz: 70, ms: 130, gain: 0.2 },
    { wave: 'triangle', hz: 330, toHz: 196, atMs: 160, ms: 480, gain: 0.3 },
  ],
  win: [392, 440, 494, 587, 659, 784].flatMap((hz, note) => pluck(hz, note * 90, note === 5 ? 650 : 260)),
} satisfies Record<string, Sound>;

/** Semitones up a pentatonic scale, one for each food of a streak. */
export const STREAK_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];

export const VIBRATIONS_MS = { eat: [14], crash: [70, 40, 40], win: [30, 60, 30, 60, 120] };
