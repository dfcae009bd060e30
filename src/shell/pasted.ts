import { Refusal } from './refusal.ts';
import { keepingWords } from './words/keeping.ts';

/** A code may have been wrapped over lines, and knows its own length. Any other link ends at a space. */
const LINK = /#\/(?:(?:watch|race|level)\/[^]*|\S*)/i;

/** The hash of the Papercoil link in a pasted message, whichever site it was made on. */
export function linkIn(pasted: string): string {
  // A mail program's redirect holds the link escaped.
  const link = LINK.exec(pasted.replace(/%23/g, '#').replace(/%2F/gi, '/'));
  if (!link) throw new Refusal(keepingWords.open.nothing(pasted.trim()));
  return link[0];
}
