/**
 * Version 1 of a backup: plain JSON, with a checksum that spacing and the order of keys do not change.
 * What mail does to it can be undone for certain, except inside a name that a player typed. There, each doubtful
 * place is read both ways until the checksum holds.
 */
import crc32 from 'crc-32';
import * as v from 'valibot';
import { Refusal } from '../refusal.ts';
import { backupWords as text } from './words.ts';

const VERSION = 1;
/** Bounds the search, to about a second of reading. */
const MOST_CHARACTERS_TRIED = 5e6;
const FEWEST_TRIES = 4;

/** What a sign in a name may have been. */
const READINGS = new Map([
  ['\n', ['', ' ']],
  ['\u00a0', ['\u00a0', ' ']],
  ['‘', ['‘', "'"]],
  ['’', ['’', "'"]],
  ['…', ['…', '...']],
  ['–', ['–', '-']],
  ['—', ['—', '--']],
]);
/** The first keeps a space or `>` of the user's own that a wrap has put at the start of a line. */
const UNQUOTINGS = [
  (line: string) => line.replace(/^> ?/, ''),
  (line: string) => line.replace(/^[>|\s]+/, '').trimEnd(),
];

const QUOTE = '["“”„‟«»″＂]';
const QUOTES = new RegExp(QUOTE, 'g');
const key = (pattern: string) => String.raw`${QUOTE}\s*(?:${pattern})\s*${QUOTE}\s*:\s*`;
const wrappable = (word: string) => word.split('').join('\n?');
const START = new RegExp(
  String.raw`\{\s*${key(['format', 'version', 'checksum', 'contents'].map(wrappable).join('|'))}`,
);
const AFTER_VALUE = String.raw`\s*(?:\}|,\s*${key(String.raw`[\w\n]+`)})`;
/** Captures what opens a name, then the name. It may hold curly quotation marks of its own. */
const NAME = new RegExp(
  String.raw`(${key(wrappable('name'))}${QUOTE})((?:\\\n?.|[^\\]){0,2000}?)(?=${QUOTE}${AFTER_VALUE})`,
);

const envelope = v.object({ version: v.number(), checksum: v.optional(v.unknown()), contents: v.unknown() });

export function readJsonBackup(message: string): unknown {
  let refusal = text.cutOff;
  for (const reading of readingsOf(message)) {
    const json = firstObjectIn(reading);
    if (!json) continue;
    refusal = text.altered;
    const file = parse(json);
    if (file && file.version > VERSION) throw new Refusal(text.newer);
    if (file?.version === VERSION && file.checksum === checksumOf(file.contents)) return file.contents;
  }
  throw new Refusal(refusal);
}

function* readingsOf(message: string): Generator<string> {
  const lines = message.split(/[\r\n]+/);
  yield fromStart(lines.join(''));
  const unquoted = UNQUOTINGS.map((unquote) => lines.map(unquote).filter(Boolean).join('\n'));
  for (const json of new Set(unquoted)) yield* repairsOf(fromStart(json));
}

/** A program mostly treats one sign alike everywhere, so those readings come first, then exceptions. */
function* repairsOf(json: string): Generator<string> {
  const pieces = json
    .split(NAME)
    .flatMap((part, index) => (index % 3 === 2 ? piecesOfName(part) : plain(part)));
  const doubts = pieces.filter((piece) => READINGS.has(piece));
  const signs = [...new Set(doubts)];
  const affordable = Math.max(FEWEST_TRIES, MOST_CHARACTERS_TRIED / json.length);
  for (let attempt = 0; attempt < Math.min(2 ** (signs.length + doubts.length), affordable); attempt++) {
    const bit = (place: number) => Math.floor(attempt / 2 ** place) % 2;
    let place = signs.length;
    yield pieces
      .map((piece) => READINGS.get(piece)?.[bit(signs.indexOf(piece)) ^ bit(place++)] ?? piece)
      .join('');
  }
}

function fromStart(message: string): string {
  const start = message.search(START);
  return start < 0 ? '' : message.slice(start);
}

/** Outside its names, a backup has no spaces and only straight quotation marks. */
const plain = (part: string) => part.replace(/[\s\u00ad\u200b]/g, '').replace(QUOTES, '"');

/** Each escape, and each other character. */
const piecesOfName = (name: string) =>
  (name.match(/\\\n?.|./gs) ?? []).map((piece) => (piece.startsWith('\\') ? plain(piece) : piece));

/** Nothing, if the braces never close. */
function firstObjectIn(json: string): string | undefined {
  let depth = 0;
  for (const { 0: token, index } of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return json.slice(0, index + 1);
  }
  return undefined;
}

function parse(json: string) {
  try {
    return v.parse(envelope, JSON.parse(json));
  } catch {
    return undefined;
  }
}

function checksumOf(contents: unknown): number {
  const sorted = (_key: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return crc32.str(JSON.stringify(contents, sorted)) >>> 0;
}
