/** Reading and writing the options that follow a link's `?`. */
import { Refusal } from '../refusal.ts';
import { words } from '../words.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

type Parse<T> = (text: string, option: string) => T;

/** Gives a reader of one option at a time. `tidyLink` has dealt with names that are not ours. */
export function optionsIn<Name extends string>(query: string) {
  const options = new URLSearchParams(query.toLowerCase());
  return <T>(name: Name, parse: Parse<T>): T | undefined => {
    const [text, other] = new Set(options.getAll(name).map((each) => each.trim()));
    if (other !== undefined) throw new Refusal(words.badLink.twice(name));
    return text === undefined ? undefined : parse(text, name);
  };
}

export function writeOptions(options: Record<string, string | number | undefined>): string {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map((option) => option.join('='))
    .join('&');
}

export const listOf =
  <T>(parse: Parse<T>): Parse<T[]> =>
  (text, option) =>
    text.match(/[^\s,]+/g)?.map((each) => parse(each, option)) ?? [];

export function oneOf<T extends string>(names: readonly T[]) {
  return (text: string, option: string): T => {
    const found = names.find((name) => name === text);
    if (!found) throw new Refusal(words.badLink.notOneOf(option, text, names));
    return found;
  };
}

export const isWithin = (value: number, { min, max }: Range) => value >= min && value <= max;

export function wholeNumber(range: Range) {
  return (text: string, option: string): number => {
    if (/^\d+$/.test(text) && isWithin(Number(text), range)) return Number(text);
    throw new Refusal(words.badLink.outOfRange(option, text, range.min, range.max));
  };
}
