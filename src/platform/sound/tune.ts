/** How a tune is written down. docs/sound.md explains the notation. */

export type Lead = 'flute' | 'piccolo' | 'reed' | 'zither' | 'lute' | 'bell';

/** A few bars of melody, and the root of the harmony under each. */
export interface Strain {
  readonly melody: string;
  readonly roots: string;
}

/** One playing of a strain. The figure and the drums repeat until it ends. */
export type Passage = readonly [strain: Strain, leads: readonly Lead[], figure: string, drums?: string];

export interface Tune {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** The pitch of `1`. Each of these keys holds the five notes that effects are tuned to. */
  readonly key: 'G' | 'C' | 'D';
  /** Its five degrees, from the one on which it comes to rest. */
  readonly mode: string;
  /** Evens its loudness with the others'. `node tools/sound/main.ts` says what it should be. */
  readonly gain: number;
  /** After the last passage comes the first again. */
  readonly form: readonly Passage[];
}

export interface Mark {
  /** A degree or a letter, with any signs. */
  readonly text: string;
  /** Shares of the bar. */
  readonly start: number;
  length: number;
}

export const barsOf = (line: string) => line.split('|').map((bar) => bar.trim());

/** Words share a bar equally, and the marks of a word share its time. `-` holds a mark on, and `.` is a rest. */
export function marksOf(bar: string): Mark[] {
  const words = bar.split(/\s+/);
  const marks: Mark[] = [];
  for (const [beat, word] of words.entries()) {
    const texts = word.match(/\/?.[',]*/g) ?? [];
    const length = 1 / words.length / texts.length;
    for (const [index, text] of texts.entries()) {
      if (text !== '-') marks.push({ text, start: beat / words.length + index * length, length });
      else if (marks.length > 0) marks.at(-1)!.length += length;
      else throw new Error(`The bar "${bar}" begins with a hold, but no note lasts past a bar line.`);
    }
  }
  return marks.filter(({ text }) => text !== '.');
}
