import type { VoiceName } from './voices.ts';

export interface Note {
  readonly voice: VoiceName;
  /** For a voice of noise, the middle of its band. */
  readonly hz: number;
  readonly ms: number;
  readonly gain: number;
  readonly atMs?: number;
  /** Slides to this pitch, in `slideMs` or else over the whole note. */
  readonly toHz?: number;
  readonly slideMs?: number;
}

export type Sound = readonly Note[];

export const SAMPLES_PER_MS = 32;

/** A `pitch` of two frequencies slides from the first to the second. */
export function note(
  voice: VoiceName,
  pitch: number | readonly [number, number],
  ms: number,
  gain: number,
  atMs = 0,
): Note {
  const [hz, toHz] = typeof pitch === 'number' ? [pitch, pitch] : pitch;
  return { voice, hz, toHz, ms, gain, atMs };
}

/** The first note, and then one like it at each other pitch. */
export const series = (first: Note, stepMs: number, ...pitches: number[]): Sound => [
  first,
  ...pitches.map((hz, index) => ({ ...first, hz, toHz: hz, atMs: (first.atMs ?? 0) + (index + 1) * stepMs })),
];

export const lengthMsOf = (sound: Sound) => Math.max(...sound.map(({ atMs = 0, ms }) => atMs + ms));
