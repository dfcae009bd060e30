import type { Habit } from './habits.ts';
import type { BotLevel } from './levels.ts';

/** A way of playing that owes nothing to the clock or to chance, so that everyone meets the same opponent. */
export interface Style {
  /** How it plays when it thinks. */
  readonly level: BotLevel;
  /** For `hard`: how many positions it may weigh for a move. */
  readonly effort?: number;
  /** What it does in place of thinking. With food on the board, it goes for the nearest, whoever is nearer. */
  readonly habit?: {
    readonly name: Habit;
    /** It thinks once a rival's head is this many steps away, and when no rival can reach it. */
    readonly wakesWithin: number;
    /** It sees that a pocket is one if it has fewer cells than this. */
    readonly sight: number;
    /** It drops the habit after this many steps of a round. */
    readonly lastsSteps?: number;
  };
}

export const STYLES = {
  sprout: { level: 'easy', habit: { name: 'straight', wakesWithin: 0, sight: 1 } },
  whirl: { level: 'easy', habit: { name: 'clockwise', wakesWithin: 2, sight: 30 } },
  dumpling: { level: 'medium', habit: { name: 'zigzag', wakesWithin: 6, sight: 10 } },
  ivy: { level: 'medium', habit: { name: 'hugsWalls', wakesWithin: 12, sight: 40 } },
  echo: { level: 'hard', effort: 16, habit: { name: 'copies', wakesWithin: 8, sight: 60 } },
  tiger: { level: 'hard', effort: 700, habit: { name: 'chases', wakesWithin: 8, sight: 60, lastsSteps: 16 } },
  judge: {
    level: 'hard',
    effort: 5000,
    habit: { name: 'holdsMiddle', wakesWithin: 8, sight: 99, lastsSteps: 8 },
  },
  dragon: { level: 'hard', effort: 8000 },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

export const isStyle = (name: string): name is StyleName => Object.hasOwn(STYLES, name);

/** What `think` takes for a name. */
export const botNamed = (name: BotLevel | StyleName): BotLevel | Style =>
  isStyle(name) ? STYLES[name] : name;
