/**
 * Bytes as the code of a link: a version digit, four digits of length in base 36, then the packed
 * bytes. Whatever else a chat app puts in or after it is ignored.
 */
import { type Limit, checkSize, pack, unpack, wordsIn } from '../packing.ts';
import { Refusal } from '../refusal.ts';
import { linkWords } from './words.ts';

const VERSION = 1;
const PREFIX_LENGTH = 5;
const MOST_CODE_KB = 64;
const MOST_UNPACKED_MB = 1;
/** Chat apps break a link that runs on too long without a hyphen. */
const UNBROKEN = /.{1,100}/g;
/** What a redirect or a tracker adds after a link. */
const NEXT_PARAMETER = /&(?!#?\w+;)/;

const text = linkWords.badCode;
const CODE_LIMIT: Limit = { bytes: MOST_CODE_KB * 1024, message: text.tooLong(MOST_CODE_KB) };
const UNPACKED_LIMIT: Limit = {
  bytes: MOST_UNPACKED_MB * 1024 ** 2,
  message: text.tooLarge(MOST_UNPACKED_MB),
};

export const alteredCode = () => new Refusal(text.altered);

export async function writeCode(bytes: Uint8Array): Promise<string> {
  const body = await pack(bytes, UNPACKED_LIMIT);
  const code = `${VERSION}${body.length.toString(36).padStart(PREFIX_LENGTH - 1, '0')}${body}`
    .match(UNBROKEN)!
    .join('-');
  checkSize(code.length, CODE_LIMIT);
  return code;
}

export async function readCode(pasted: string): Promise<Uint8Array> {
  const bytes = await unpack(tidyCode(pasted).slice(PREFIX_LENGTH), UNPACKED_LIMIT);
  if (!bytes) throw alteredCode();
  return bytes;
}

/** The same text for one code, however it was pasted. */
export function tidyCode(pasted: string): string {
  const code = wordsIn(pasted.split(NEXT_PARAMETER, 1)[0]!).join('');
  if (code === '') throw new Refusal(text.missing);
  checkSize(code.length, CODE_LIMIT);
  const version = Number(code[0]);
  if (version > VERSION) throw new Refusal(text.newer);
  if (version !== VERSION) throw alteredCode();
  const length = PREFIX_LENGTH + parseInt(code.slice(1, PREFIX_LENGTH), 36);
  if (!(code.length >= length)) throw new Refusal(text.cutOff);
  return code.slice(0, length);
}
