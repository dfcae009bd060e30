/**
 * A backup as text: a line that gives its version and length, its packed JSON in short lines, and a
 * closing line. Only letters and digits are read, so mail and chat apps may do as they like with the rest.
 */
import { stringToUint8Array, uint8ArrayToString } from 'uint8array-extras';
import { type Limit, checkSize, pack, unpack, wordsIn } from '../packing.ts';
import { Refusal } from '../refusal.ts';
import { readJsonBackup } from './json-file.ts';
import { backupWords as text } from './words.ts';

const FORMAT = 'papercoil-backup';
const VERSION = 2;
const MOST_MB = 20;
/** Short enough for mail to quote a few times over without wrapping. */
const LINE_LENGTH = 60;
const LINE = new RegExp(`.{1,${LINE_LENGTH}}`, 'g');
const CLOSING_LINE = `end of ${FORMAT}`;

// These three are looked for in a message's letters and digits.
const OPENING = /formatpapercoilbackup(?:version(\d+)(?:length(\d+))?)?/;
const CLOSING = /endofpapercoilbackup/i;
const JSON_CONTENTS = /contents/;
const NEXT_BACKUP = /(?=\{\W{0,4}format\W{0,9}papercoil)/;

const LIMIT: Limit = { bytes: MOST_MB * 1024 ** 2, message: text.tooLarge(MOST_MB) };

export function looksLikeBackup(pasted: string): boolean {
  const letters = wordsIn(pasted).join('');
  return OPENING.test(letters) || CLOSING.test(letters);
}

export const checkBackupSize = (bytes: number) => checkSize(bytes, LIMIT);

export async function writeBackup(contents: object): Promise<string> {
  const body = await pack(stringToUint8Array(JSON.stringify(contents)), LIMIT);
  const opening = JSON.stringify({ format: FORMAT, version: VERSION, length: body.length });
  const lines = body.match(LINE)!.map((line) => line.padEnd(LINE_LENGTH, '0'));
  const file = `${opening}\n${lines.join('\n')}\n${CLOSING_LINE}\n`;
  checkBackupSize(file.length);
  return file;
}

/** A thread of replies may hold one backup several times, and any whole copy will do. */
export async function readBackup(file: string): Promise<unknown> {
  checkBackupSize(file.length);
  if (file.trim() === '') throw new Refusal(text.empty);
  const copies = await Promise.allSettled(file.split(NEXT_BACKUP).filter(looksLikeBackup).map(readCopy));
  const whole = copies.flatMap((copy) => (copy.status === 'fulfilled' ? [copy.value] : []));
  if (whole.length > 1 && new Set(whole.map((contents) => JSON.stringify(contents))).size > 1)
    throw new Refusal(text.several);
  if (whole.length > 0) return whole[0];
  throw copies.find((copy) => copy.status === 'rejected')?.reason ?? new Refusal(text.foreign);
}

async function readCopy(message: string): Promise<unknown> {
  const words = wordsIn(message);
  const letters = words.join('');
  const opening = OPENING.exec(letters);
  if (!opening) throw new Refusal(text.cutOff);
  if (!opening[2] && JSON_CONTENTS.test(letters)) return readJsonBackup(message);
  if (Number(opening[1]) > VERSION) throw new Refusal(text.newer);
  if (!opening[2]) throw new Refusal(text.cutOff);

  const length = Number(opening[2]);
  const [body, afterClosing] = letters.slice(opening.index + opening[0].length).split(CLOSING, 2);
  // Words come between the lines when a chat app splits a long message, or mail quotes with initials.
  const wholeLines = words.filter((word) => word.length === LINE_LENGTH).join('');
  for (const packed of new Set([body!.slice(0, length), wholeLines.slice(0, length)])) {
    const bytes = packed.length === length && (await unpack(packed, LIMIT));
    if (bytes) return parse(bytes);
  }
  const isWhole = afterClosing !== undefined && body!.length >= length;
  throw new Refusal(isWhole ? text.altered : text.cutOff);
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(uint8ArrayToString(bytes));
  } catch {
    throw new Refusal(text.altered);
  }
}
