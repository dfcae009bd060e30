/** Plays a written tune: gives the notes of any one bar. */
import { type Note, type Sound, note } from './notes.ts';
import type { Take } from './synth.ts';
import { type Lead, type Mark, type Tune, barsOf, marksOf } from './tune.ts';
import type { VoiceName } from './voices.ts';

/** Strings and the room ring on for this long after their bar. */
export const TAIL_MS = 1800;

const KEYS_HZ = { G: 392, C: 523.25, D: 587.33 };
/** Above `1`, for each degree. */
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];
/** Roots lie in the octave above this. A phone gives little of anything lower. */
const LOWEST_ROOT_HZ = 160;
/** The longest that a string rings past its written length. */
const RING_MS = 1400;
const TREMOLO_MS = 80;
const SLIDE_MS = 90;

/** A note lasts for `ringMs` more than is written. */
const LEADS: Record<Lead, { voice: VoiceName; gain: number; ringMs: number; octaves?: number }> = {
  flute: { voice: 'flute', gain: 0.13, ringMs: 25 },
  piccolo: { voice: 'flute', gain: 0.115, ringMs: 10, octaves: 1 },
  reed: { voice: 'reed', gain: 0.13, ringMs: 10 },
  zither: { voice: 'zither', gain: 0.25, ringMs: 900 },
  lute: { voice: 'lute', gain: 0.29, ringMs: 380 },
  bell: { voice: 'bell', gain: 0.17, ringMs: 1100, octaves: 1 },
};

/** Steps up the mode from the root: root, fifth, octave, ninth and high fifth. */
const FIGURE_STEPS: Record<string, number> = { r: 0, f: 3, o: 5, n: 6, h: 8 };

const DRUMS: Record<string, Sound> = {
  B: [note('drum', 105, 420, 0.24)],
  b: [note('drum', 105, 300, 0.13)],
  t: [note('drum', 215, 150, 0.12)],
  w: [note('woodblock', 784, 100, 0.13)],
  k: [note('woodblock', 1175, 75, 0.1)],
  s: [note('air', 6000, 70, 0.04)],
  c: [note('slap', 5200, 320, 0.055), note('gong', 1240, 260, 0.025)],
  G: [note('gong', [200, 192], 2400, 0.16)],
};

export const barMsOf = ({ beatsPerBar, beatsPerMinute }: Tune) => (beatsPerBar * 60_000) / beatsPerMinute;

/** Every bar of a tune, with what each player has in it. */
export const scoreOf = ({ form }: Tune) =>
  form.flatMap(([{ melody, roots }, leads, figure, drums = '.']) =>
    barsOf(melody).map((bar, index) => {
      const repeating = (line: string) => barsOf(line)[index % barsOf(line).length]!;
      return {
        melody: bar,
        leads,
        roots: repeating(roots),
        figure: repeating(figure),
        drums: repeating(drums),
      };
    }),
  );

export type Bar = ReturnType<typeof scoreOf>[number];

export function takeOf(tune: Tune, bar: Bar): Take {
  const notes = [...melodyOf(tune, bar), ...figureOf(tune, bar), ...drumsOf(tune, bar)];
  return {
    sound: notes.map((each) => ({ ...each, gain: each.gain * tune.gain })),
    roomMs: barMsOf(tune) + TAIL_MS,
  };
}

/** The pitch of a written note, or of one some steps up or down the mode from it. */
export function hzOf({ key, mode }: Tune, text: string, steps = 0): number {
  const degrees = mode.split('').toSorted();
  const place = degrees.findIndex((degree) => text.includes(degree));
  if (place < 0) throw new Error(`"${text}" is not a note of the mode ${mode}.`);
  const octaves = text.split("'").length - text.split(',').length + Math.floor((place + steps) / 5);
  const degree = Number(degrees.at((place + steps) % 5));
  return KEYS_HZ[key] * 2 ** (octaves + SEMITONES[degree - 1]! / 12);
}

/** The first beat is the strongest, and notes between beats are the lightest. */
const stressOf = ({ start }: Mark, { beatsPerBar }: Tune) =>
  start === 0 ? 1 : Number.isInteger(Math.fround(start * beatsPerBar)) ? 0.9 : 0.78;

function melodyOf(tune: Tune, { melody, leads }: Bar): Note[] {
  return leads.flatMap((lead, chair) =>
    marksOf(melody).flatMap((mark) => {
      const { voice, gain, ringMs, octaves = 0 } = LEADS[lead];
      const [atMs, ms] = [mark.start * barMsOf(tune), mark.length * barMsOf(tune)];
      const pitch = (steps: number) => hzOf(tune, mark.text, 5 * octaves + steps);
      // The first lead is in front, and any other doubles it softly.
      const level = gain * stressOf(mark, tune) * (leads.length === 1 ? 1 : chair === 0 ? 0.88 : 0.5);
      const played = note(
        voice,
        [pitch(mark.text.startsWith('/') ? -1 : 0), pitch(0)],
        ms + ringMs,
        level,
        atMs,
      );
      const first = { ...played, slideMs: SLIDE_MS };
      return voice === 'lute' && ms > 8 * TREMOLO_MS ? tremolo(first, ms) : [first];
    }),
  );
}

/** A lute holds a long note by plucking it again and again. */
function tremolo(first: Note, ms: number): Note[] {
  // Plucks come a whole number of cycles apart, or they would cancel each other at some pitches.
  const cycleMs = 1000 / first.toHz!;
  const stepMs = Math.round(TREMOLO_MS / cycleMs) * cycleMs;
  const count = Math.floor(ms / stepMs) - 1;
  return Array.from({ length: count }, (_, pluck) => {
    const gain = first.gain * (pluck % 2 ? 0.42 : 0.52) * (1 - (0.45 * pluck) / count);
    const again = note('lute', first.toHz!, 3 * TREMOLO_MS, gain, first.atMs! + pluck * stepMs);
    return pluck === 0 ? { ...first, ms: 5 * TREMOLO_MS } : again;
  });
}

function figureOf(tune: Tune, { figure, roots }: Bar): Note[] {
  return marksOf(figure).map((mark) => {
    const root = marksOf(roots).findLast(({ start }) => start <= mark.start + 1e-9)!.text;
    const octavesDown = Math.floor(Math.log2(hzOf(tune, root) / LOWEST_ROOT_HZ));
    const hz = hzOf(tune, root, lookUp(FIGURE_STEPS, mark) - 5 * octavesDown);
    const ms = mark.length * barMsOf(tune) + Math.min(RING_MS, 2 * mark.length * barMsOf(tune) + 250);
    const gain = (mark.text === 'r' ? 0.145 : 0.105) * stressOf(mark, tune);
    return note('zither', hz, ms, gain, mark.start * barMsOf(tune));
  });
}

const drumsOf = (tune: Tune, { drums }: Bar): Note[] =>
  marksOf(drums).flatMap((mark) =>
    lookUp(DRUMS, mark).map((stroke) => ({
      ...stroke,
      gain: stroke.gain * stressOf(mark, tune),
      atMs: mark.start * barMsOf(tune),
    })),
  );

function lookUp<T>(table: Record<string, T>, { text }: Mark): T {
  if (text in table) return table[text]!;
  throw new Error(`"${text}" is none of ${Object.keys(table).join(', ')}.`);
}
