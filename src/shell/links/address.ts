/** Splits a tidy link: `#/name?rest` or `#/name/rest`. */
export function readAddress(hash: string): { name: string; rest: string } {
  const [, name = '', rest = ''] = /^#?\/?([^/?]*)[/?]?(.*)$/s.exec(hash)!;
  return { name, rest };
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
  const rest = names ? `(\\?((${names})=[a-z\\d]+(,[a-z]+)*(&|$))*)?` : '(/[a-zA-Z\\d/-]*)?';
  return new RegExp(`^(#/[a-z]*${rest})?$`).test(hash);
}
