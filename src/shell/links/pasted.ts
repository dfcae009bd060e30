import { Refusal } from '../refusal.ts';
import { listOptions, optionMeantBy, resembles } from './resemblance.ts';
import { holdsCode, withOptionsInHash } from './tidy-link.ts';
import { linkWords } from './words.ts';

/** The gap before a word, which after a line break may hold a reply's quoting, and the word. */
const NEXT_WORD = /(\s*\n[\s>]*|\s+(?:and\s+)?)(\S+)/gy;

/** The hash of the Papercoil link in a pasted message, whichever site it was made on. */
export function linkIn(pasted: string): string {
  // A mail program's redirect holds the link escaped.
  const text = pasted
    .normalize('NFKC')
    .replace(/%(?:25)*23/g, '#')
    .replace(/%(?:25)*2F/gi, '/')
    .replace(/[\u00ad\u200b-\u200f\u2060]/g, '')
    .replace(/(=\s*\d+)\s*[x×*]\s*(?=\d)/i, '$1x');
  const start = text.indexOf('#/');
  if (start < 0) throw new Refusal(linkWords.open.nothing(pasted.trim()));
  const tail = text.slice(start);
  if (holdsCode(tail)) return tail;

  let link = tail.split(/\s/, 1)[0]!;
  const after = tail.slice(link.length);
  for (const { 0: whole, 1: gap, 2: word, index } of after.matchAll(NEXT_WORD)) {
    const [restOfLine] = after.slice(index + whole.length).split('\n', 1);
    const joint = jointBetween(link, word!, gap!.includes('\n'), restOfLine!.trim());
    if (joint === undefined) break;
    link += joint + word;
  }
  // The query of a redirect, which ends in the link's own address, is not ours.
  const search = /\?[^\s?/]*$/.exec(text.slice(0, start).split(/\s/).at(-1)!)?.[0];
  return search ? new URL(withOptionsInHash(`app:${search}${link}`)).hash : link;
}

/** What joins a link to the next word, if that is more of the link and not the rest of the message. */
function jointBetween(link: string, word: string, isOnNewLine: boolean, restOfLine: string) {
  if (word.includes('://') || word.includes('#/')) return undefined;
  if (/[&=]$/.test(link) || /^(?:=|[?&].*=|&$)/.test(word)) return '';

  const [, lastName = '', hasValue] = /[?&]([\w-]+)(=[^?&]*)?$/.exec(link) ?? [];
  const [, first = '', isOption] = /^,?([\w-]*)(=)?/.exec(word.toLowerCase())!;
  if (isOption && optionMeantBy(first) && (hasValue || !lastName)) return '&';

  const list = hasValue && /[\w,]$/.test(link) && listOptions().get(lastName.toLowerCase());
  if (list && goesOnList(list, link.endsWith(',') ? `,${word}` : word, restOfLine)) return ',';

  const holdsOption = [...word.matchAll(/[?&]([\w-]+)=/g)].some(([, name]) => optionMeantBy(name!));
  if (!isOnNewLine) return holdsOption ? ' ' : undefined;
  const endsNumber = !restOfLine && /[\dx/-]$/.test(link) && /^x?[\d-]*\d$/.test(word);
  return holdsOption || (isOption && !hasValue) || endsNumber ? '' : undefined;
}

/** After a comma even a typo is more of the list. With none, a member may as well begin a sentence. */
function goesOnList(members: readonly string[], word: string, restOfLine: string): boolean {
  const [first = '', second = ''] = `${word} ${restOfLine}`.toLowerCase().match(/\w+/g) ?? [];
  if (word.startsWith(',')) return members.some((member) => resembles(first, member));
  return members.includes(first) && (!second || members.includes(second) || /\W/.test(word));
}
