/** Links as people type and forward them: each comes out as the app would write it, or is refused. */
import { Refusal } from '../refusal.ts';
import { allOptions, formOf, linkForms, optionsOf, readAddress } from './address.ts';
import { listOptions, optionMeantBy } from './resemblance.ts';
import { linkWords } from './words.ts';

/** A code's reader ignores whatever is put in it or after it. */
export const holdsCode = (hash: string) => formOf(/^#\/(\w+)\//.exec(hash)?.[1]!.toLowerCase() ?? '').isCode;

/** What a sentence leaves on the end of a link. */
const PUNCTUATION =
  /(?:[\s.,;:!?)\]}>'"*_。，！？）」】…]|%(?:20|22|29|3E|5D|E3%80%82|EF%BC%[89][19CF]|E2%80%[9A][96D])){1,8}$/i;

/** Undoes any depth of escaping, and turns a Chinese keyboard's full-width signs into ours. */
function unescaped(text: string): string {
  const plain = text.replace(/(?:%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`_=${bytes}`).get('_')!);
  return plain === text ? text.normalize('NFKC').replaceAll('、', ',') : unescaped(plain);
}

const screenWith = (name: string) => linkForms().find(([, { options }]) => options?.includes(name))?.[0];
const nameIn = (piece: string) => /^\s*([\w-]*)/.exec(piece)![1]!.toLowerCase();

/** The screen's name, and then each part of the link. A tracker's value stays escaped: it may look like ours. */
function piecesOf(hash: string): string[] {
  const splitLink = (text: string, htmlAmpersand: RegExp) => text.replace(htmlAmpersand, '&').split(/[?&]/);
  return splitLink(hash, /&(?:amp;|#0*38;)+/gi).flatMap((piece, index) => {
    const isTracker = index > 0 && /^[\w.-]+=/.test(piece) && !optionMeantBy(nameIn(piece));
    return isTracker ? [piece] : splitLink(unescaped(piece), /&(?:amp;)+/gi);
  });
}

export function tidyLink(hash: string): string {
  if (holdsCode(hash)) return hash.replace(/^#\/\w+/, (start) => start.toLowerCase()).replaceAll('?', '&');
  const [path = '', ...pieces] = piecesOf(hash.replace(PUNCTUATION, ''));
  const address = readAddress(path.replace(/^#?[!/\s]*/, '#/').replace(PUNCTUATION, ''));
  const parts = pieces.map((piece) => piece.trim()).filter((piece) => /[\p{L}\d]/u.test(piece));
  const screen =
    address.name.toLowerCase() || (screenWith(optionMeantBy(nameIn(parts[0] ?? '')) ?? '') ?? '');
  const names = optionsOf(screen);
  if (names.length === 0) return `#/${screen}/${pathOf(screen, address.rest, parts)}`.replace(/\/\/$/, '/');

  if (address.rest) parts.unshift(address.rest);
  // Trackers have values, or come last.
  if (parts[0] && !parts[0].includes('=') && !optionMeantBy(nameIn(parts[0])))
    throw new Refusal(linkWords.notAnOption(parts[0], names));
  return `#/${screen}?${parts.flatMap((part) => optionIn(part, names) ?? []).join('&')}`;
}

/** What follows the name of a screen that has no options. */
function pathOf(screen: string, path: string, parts: readonly string[]): string {
  for (const part of parts) {
    if (formOf(screen).pathNames?.includes(nameIn(part)))
      throw new Refusal(linkWords.misspelt(part, `#/${screen}/${part.split('=')[1] ?? ''}`));
    if (part.includes('=')) optionIn(part, []);
  }
  return path || (parts[0]?.includes('=') ? '' : (parts[0] ?? ''));
}

/** One of this screen's options, or nothing if the part is somebody else's. */
function optionIn(part: string, names: readonly string[]): string | undefined {
  const name = nameIn(part);
  const value = /^[\w-]+\s*=(.*)$/s.exec(part)?.[1]!.trim();
  if (names.includes(name)) {
    if (value === undefined) throw new Refusal(linkWords.notAnOption(part, names));
    return `${name}=${value}`;
  }
  const list = [...listOptions()].find(([, members]) => members.includes(name))?.[0];
  const meant = list ?? optionMeantBy(name);
  if (meant === undefined) return undefined;
  if (!names.includes(meant)) throw new Refusal(linkWords.elsewhere(name, screenWith(meant)!));
  throw new Refusal(linkWords.misspelt(name, list ? `${list}=${name}` : meant));
}

/** Moves options that were typed before the `#`, where a site's options usually go, to after it. */
export function withOptionsInHash(href: string): string {
  const url = new URL(href);
  const name = readAddress(url.hash).name.toLowerCase();
  const parts = url.search.slice(1).split('&');
  const ours = parts.filter((part) => allOptions().includes(nameIn(part)));
  if (ours.length === 0 || (name && optionsOf(name).length === 0)) return href;
  url.search = parts.filter((part) => !ours.includes(part)).join('&');
  url.hash = `${url.hash || '#/'}${url.hash.includes('?') ? '&' : '?'}${ours.join('&')}`;
  return url.href;
}
