/** Tells a slip for one of our words from somebody else's word. */
import { OPTION_NAMES } from './address.ts';

/** What else people call our options. */
const SYNONYMS = new Map(
  Object.entries({
    speed: 'step',
    stepms: 'step',
    modifiers: 'mods',
    board: 'size',
    width: 'size',
    height: 'size',
    len: 'length',
    autopilot: 'pilot',
    players: 'seats',
    level: 'stage',
    character: 'hero',
    diff: 'difficulty',
  }),
);

/** Tracking parameters that happen to be a letter away from one of ours. */
const TRACKERS = new Set(['site', 'feed', 'state', 'stats', 'used', 'seen', 'lang']);

const withALetterLess = (word: string) => [
  word,
  ...word.split('').map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** The same but for a letter that is added, dropped, changed or moved. */
export const resembles = (text: string, word: string) =>
  Math.abs(text.length - word.length) <= 1 &&
  withALetterLess(text).some((each) => withALetterLess(word).includes(each));

/** The option, of any screen, that a name is or stands for. */
export function optionMeantBy(name: string): string | undefined {
  const letters = name.toLowerCase().replace(/[_-]/g, '');
  if (OPTION_NAMES.includes(letters)) return letters;
  if (TRACKERS.has(letters)) return undefined;
  const word = [...SYNONYMS.keys(), ...OPTION_NAMES].find((each) => resembles(letters, each));
  return word && (SYNONYMS.get(word) ?? word);
}
