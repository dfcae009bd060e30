/** Tells a typo of one of our options from a parameter that some other site has added. */
import { allOptions, linkForms } from './address.ts';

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
  if (allOptions().includes(letters)) return letters;
  if (TRACKERS.has(letters)) return undefined;
  const synonyms = new Map(linkForms().flatMap(([, form]) => Object.entries(form.synonyms ?? {})));
  const word = [...synonyms.keys(), ...allOptions()].find((each) => resembles(letters, each));
  return word && (synonyms.get(word) ?? word);
}

/** For each option that takes a list, what it may hold. */
export const listOptions = () => new Map(linkForms().flatMap(([, { lists = {} }]) => Object.entries(lists)));
