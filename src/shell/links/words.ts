import { quoted } from '../i18n/format.ts';
import { translated } from '../i18n/translate.ts';

export const linkWords = translated('linkWords', {
  misspelt: (name: string, meant: string) =>
    `A link has no option ${quoted(name)}. Did you mean ${quoted(meant)}?`,
  elsewhere: (name: string, screen: string) =>
    `The option ${quoted(name)} belongs to #/${screen}, and means nothing in this link.`,
  notAnOption: (text: string, names: readonly string[]) =>
    `The link’s ${quoted(text)} is not an option. Write name=value, with one of: ${names.join(', ')}.`,
});
