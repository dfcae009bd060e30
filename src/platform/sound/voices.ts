/** What each instrument is made of: sine waves, and a band of noise. */

/** `ratio` multiplies the note's pitch, `level` its gain, and `life` its length. */
export type Layer = readonly [ratio: number, level: number, life: number];

export interface Voice {
  /** A struck note dies away, a blown one holds, and a swung one swells and goes. */
  readonly played: 'struck' | 'blown' | 'swung';
  readonly partials?: readonly Layer[];
  readonly noise?: Layer;
  /** The noise's bandwidth, as a share of its pitch. */
  readonly noiseWidth?: number;
  /** The noise comes in this many crackles a second, as from paper. */
  readonly crackles?: number;
  /** How far a long note wavers, as a share of its pitch. */
  readonly vibrato?: number;
  /** How sharp a note begins, as a share of its pitch. A drum's skin is tighter while it swings wide. */
  readonly tension?: number;
}

/** Whole multiples of the pitch. With `damping`, the higher ones die sooner. */
const harmonics = (damping: number, ...levels: number[]) =>
  levels.map((level, index): Layer => [index + 1, level, 1 / (1 + damping * index)]);

const TABLE = {
  zither: {
    played: 'struck',
    partials: harmonics(0.3, 0.6, 0.42, 0.26, 0.16, 0.07, 0.06, 0.05, 0.03),
    noise: [5, 0.12, 0.02],
    vibrato: 0.004,
    tension: 0.004,
  },
  lute: {
    played: 'struck',
    partials: harmonics(0.18, 0.48, 0.4, 0.34, 0.22, 0.17, 0.11, 0.07, 0.05),
    noise: [5, 0.22, 0.04],
    tension: 0.008,
  },
  flute: {
    played: 'blown',
    partials: harmonics(0, 0.8, 0.26, 0.17, 0.04, 0.03),
    noise: [2, 0.06, 1],
    noiseWidth: 0.5,
    vibrato: 0.007,
  },
  reed: {
    played: 'blown',
    partials: harmonics(0, 0.5, 0.44, 0.38, 0.2, 0.13, 0.07, 0.04),
    noise: [3, 0.03, 1],
    vibrato: 0.009,
  },
  bell: {
    played: 'struck',
    partials: [
      [1, 0.8, 1],
      [2, 0.14, 0.6],
      [3, 0.12, 0.35],
      [5.4, 0.1, 0.12],
    ],
  },
  // Its upper partials and its slap are all that a phone's speaker gives of a deep drum.
  drum: {
    played: 'struck',
    partials: [
      [1, 0.42, 1],
      [1.59, 0.28, 0.8],
      [2.3, 0.3, 0.7],
      [2.92, 0.3, 0.6],
      [4.1, 0.26, 0.5],
      [5.4, 0.16, 0.35],
    ],
    noise: [6, 0.3, 0.3],
    tension: 0.4,
  },
  woodblock: {
    played: 'struck',
    partials: [
      [1, 0.8, 1],
      [1.52, 0.2, 0.5],
      [2.71, 0.22, 0.35],
    ],
    noise: [2.5, 0.3, 0.15],
  },
  // Metal rings in partials that are not harmonics, and close pairs of them beat.
  gong: {
    played: 'struck',
    partials: [
      [1, 0.4, 1],
      [1.47, 0.26, 0.9],
      [2, 0.26, 0.8],
      [2.02, 0.16, 0.8],
      [2.76, 0.2, 0.6],
      [3.43, 0.14, 0.5],
      [4.57, 0.1, 0.4],
      [5.93, 0.07, 0.3],
    ],
    noise: [7, 0.08, 0.4],
  },
  drop: { played: 'struck', partials: harmonics(1, 0.9, 0.15) },
  slap: { played: 'struck', noise: [1, 1, 1] },
  paper: { played: 'struck', noise: [1, 1, 1], crackles: 170 },
  air: { played: 'swung', noise: [1, 1, 1], noiseWidth: 0.45 },
} satisfies Record<string, Voice>;

export type VoiceName = keyof typeof TABLE;
export const VOICES: Record<VoiceName, Voice> = TABLE;
