/**
 * Bytes as the code of a link: a version digit, four digits of length in base 36, then deflated
 * bytes in letters and digits alone. Whatever else a chat app puts in or after it is ignored.
 */
import { base64ToUint8Array, concatUint8Arrays, uint8ArrayToBase64 } from 'uint8array-extras';
import { Refusal } from './refusal.ts';
import { keepingWords } from './words/keeping.ts';

const VERSION = 1;
const PREFIX_LENGTH = 5;
const MOST_CODE_KB = 64;
const MOST_UNPACKED_MB = 1;
/** Chat apps break a link that runs on too long without a hyphen. */
const UNBROKEN = /.{1,100}/g;
/** Base64's two signs are written as `z1` and `z2`, and so `z` as `z0`. */
const ESCAPED = 'z-_';
/** Deflate expands a thousandfold at most, so no one piece can unpack far past the limit. */
const PIECE_BYTES = 256;

const text = keepingWords.badCode;

export const alteredCode = () => new Refusal(text.altered);

export async function writeCode(bytes: Uint8Array): Promise<string> {
  checkUnpackedSize(bytes.length);
  const packed = await pipe(bytes, new CompressionStream('deflate'));
  const body = uint8ArrayToBase64(packed, { urlSafe: true }).replace(
    /[z_-]/g,
    (sign) => `z${ESCAPED.indexOf(sign)}`,
  );
  const code = `${VERSION}${body.length.toString(36).padStart(PREFIX_LENGTH - 1, '0')}${body}`
    .match(UNBROKEN)!
    .join('-');
  checkCodeSize(code.length);
  return code;
}

export async function readCode(pasted: string): Promise<Uint8Array> {
  const body = tidyCode(pasted)
    .slice(PREFIX_LENGTH)
    .replace(/z(.?)/g, (_, index) => ESCAPED[index as number] ?? '!');
  try {
    return await pipe(base64ToUint8Array(body), new DecompressionStream('deflate'));
  } catch (error) {
    throw error instanceof Refusal ? error : alteredCode();
  }
}

/** The same text for one code, however it was pasted. */
export function tidyCode(pasted: string): string {
  const code = pasted.split('&', 1)[0]!.replace(/%[\da-f]{2}|[^a-z\d]/gi, '');
  if (code === '') throw new Refusal(text.missing);
  checkCodeSize(code.length);
  const version = Number(code[0]);
  if (version > VERSION) throw new Refusal(text.newer);
  if (version !== VERSION) throw alteredCode();
  const length = PREFIX_LENGTH + parseInt(code.slice(1, PREFIX_LENGTH), 36);
  if (!(code.length >= length)) throw new Refusal(text.cutOff);
  return code.slice(0, length);
}

function checkCodeSize(length: number): void {
  if (length > MOST_CODE_KB * 1024) throw new Refusal(text.tooLong(MOST_CODE_KB));
}

function checkUnpackedSize(length: number): void {
  if (length > MOST_UNPACKED_MB * 1024 ** 2) throw new Refusal(text.tooLarge(MOST_UNPACKED_MB));
}

async function pipe(bytes: Uint8Array, transform: GenericTransformStream): Promise<Uint8Array> {
  let [sent, received] = [0, 0];
  const pieces: Uint8Array[] = [];
  await new ReadableStream<Uint8Array>({
    pull: (source) =>
      sent < bytes.length ? source.enqueue(bytes.subarray(sent, (sent += PIECE_BYTES))) : source.close(),
  })
    .pipeThrough<Uint8Array>(transform)
    .pipeTo(
      new WritableStream({
        write(piece) {
          checkUnpackedSize((received += piece.length));
          pieces.push(piece);
        },
      }),
    );
  return concatUint8Arrays(pieces);
}
