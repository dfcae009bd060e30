/** Splits `#/name?rest` or `#/name/rest`, forgiving the punctuation that a sentence leaves on a pasted link. */
export function readAddress(hash: string): { name: string; rest: string } {
  const trimmed = hash.replace(
    /(?:[\s.,;:!?)\]}>'"*_。，！？）」】…]|%(?:20|22|29|3E|5D|E3%80%82|EF%BC%[89][19CF]|E2%80%[9A][96D])){1,8}$/i,
    '',
  );
  const [, name = '', rest = ''] = /^#?\/?([^/?&]*)\/?[?&]?(.*)$/s.exec(trimmed)!;
  // A tracker's `?` may follow ours.
  return { name: name.toLowerCase(), rest: rest.replaceAll('?', '&').replaceAll('&amp;', '&') };
}

/** The options of each screen that has any. */
export const OPTIONS = {
  snake: ['preset', 'size', 'step', 'length', 'foods', 'mods', 'maze', 'pilot', 'seed'],
  duel: ['seats', 'rules', 'size', 'step', 'seed'],
  brawler: ['stage', 'hero', 'difficulty', 'boxes', 'still', 'seed'],
} as const;
export type OptionName = (typeof OPTIONS)[keyof typeof OPTIONS][number];

export const OPTION_NAMES: readonly string[] = Object.values(OPTIONS).flat();

export const optionsOf = (screen: string): readonly string[] =>
  Object.hasOwn(OPTIONS, screen) ? OPTIONS[screen as keyof typeof OPTIONS] : [];

/** Whether a link is as the app writes them, and so opens without waiting for `tidyLink` to load. */
export function isTidy(hash: string): boolean {
  const names = optionsOf(readAddress(hash).name).join('|');
  const rest = names ? `(\\?((${names})=[\\w,]+(&|$))*)?` : '(/[\\w/-]*)?';
  return new RegExp(`^(#/\\w*${rest})?$`).test(hash);
}
