/** A backup as text: JSON, with a checksum that spacing and the order of keys do not change. */
import crc32 from 'crc-32';
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { keepingWords } from '../words/keeping.ts';

const FORMAT = 'papercoil-backup';
const VERSION = 1;
const MOST_MB = 20;

const text = keepingWords.backup;
const envelope = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  checksum: v.optional(v.unknown()),
  contents: v.optional(v.unknown()),
});

export const looksLikeBackup = (pasted: string) => pasted.includes(FORMAT);

export function checkBackupSize(bytes: number): void {
  if (bytes > MOST_MB * 1024 ** 2) throw new Refusal(text.tooLarge(MOST_MB));
}

export async function writeBackup(contents: object): Promise<string> {
  const file = JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(contents), contents });
  checkBackupSize(new Blob([file]).size);
  return `${file}\n`;
}

export async function readBackup(file: string): Promise<unknown> {
  checkBackupSize(file.length);
  if (!looksLikeBackup(file)) throw new Refusal(text.foreign);
  const { version, contents, isIntact } = parse(file);
  if (version > VERSION) throw new Refusal(text.newer);
  if (version !== VERSION || !isIntact) throw new Refusal(text.altered);
  return contents;
}

function parse(file: string) {
  try {
    // A line break means nothing in this JSON, even one that a mail program has put inside a string.
    const json = file.slice(file.indexOf('{'), file.lastIndexOf('}') + 1).replace(/[\r\n]/g, '');
    const parsed = v.parse(envelope, JSON.parse(json));
    return { ...parsed, isIntact: parsed.checksum === checksumOf(parsed.contents ?? null) };
  } catch {
    throw new Refusal(text.cutOff);
  }
}

function checksumOf(contents: unknown): number {
  const sorted = (_key: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return crc32.str(JSON.stringify(contents, sorted)) >>> 0;
}
