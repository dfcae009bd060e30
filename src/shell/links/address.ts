import { type LinkForm, features } from '../feature.ts';

/** Splits a tidy link: `#/name?rest` or `#/name/rest`. */
export function readAddress(hash: string): { name: string; rest: string } {
  const [, name = '', rest = ''] = /^#?\/?([^/?]*)[/?]?(.*)$/s.exec(hash)!;
  return { name, rest };
}

/** Each route's name, with the form of its links. */
export const linkForms = () => features.flatMap(({ links = {} }) => Object.entries(links));

export const formOf = (screen: string): LinkForm => new Map(linkForms()).get(screen) ?? {};
export const optionsOf = (screen: string) => formOf(screen).options ?? [];
export const allOptions = () => linkForms().flatMap(([, { options = [] }]) => options);

/** Whether a link is as the app writes them, and so opens without waiting for `tidyLink` to load. */
export function isTidy(hash: string): boolean {
  const names = optionsOf(readAddress(hash).name).join('|');
  const rest = names ? `(\\?((${names})=[a-z\\d]+(,[a-z]+)*(&|$))*)?` : '(/[a-zA-Z\\d/-]*)?';
  return new RegExp(`^(#/[a-z]*${rest})?$`).test(hash);
}
