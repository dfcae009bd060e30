import { quoted } from '../i18n/format.ts';
import { translated } from '../i18n/translate.ts';

export const linkWords = translated('linkWords', {
  misspelt: (name: string, meant: string) =>
    `A link has no option ${quoted(name)}. Did you mean ${quoted(meant)}?`,
  elsewhere: (name: string, screen: string) =>
    `The option ${quoted(name)} belongs to #/${screen}, and means nothing in this link.`,
  notAnOption: (text: string, names: readonly string[]) =>
    `The link’s ${quoted(text)} is not an option. Write name=value, with one of: ${names.join(', ')}.`,
  open: {
    label: 'Paste a shared link or a backup',
    open: 'Open',
    nothing: (text: string) => `There is no Papercoil link or backup in ${quoted(text)}.`,
  },
  badCode: {
    missing: 'This link has no code in it. It may have been cut off.',
    cutOff: 'This link is cut off. Ask for the whole of it.',
    altered: 'This link has been altered or damaged, so it cannot be opened.',
    newer:
      'This link is from a newer version of Papercoil. Go online, and it opens once the game has updated.',
    tooLong: (kb: number) => `This is too long for a link, whose code can be at most ${kb} kB.`,
    tooLarge: (mb: number) => `This is too large for a link, which can unpack to at most ${mb} MB.`,
  },
});
