/** Bytes, deflated, as letters and digits alone: nothing that mail or a chat app would rewrite. */
import { base64ToUint8Array, concatUint8Arrays, uint8ArrayToBase64 } from 'uint8array-extras';
import { Refusal } from './refusal.ts';

/** Base64's two signs are written as `z1` and `z2`, and so `z` as `z0`. */
const ESCAPED = 'z-_';
/** Deflate expands a thousandfold at most, so no one piece can unpack far past the limit. */
const PIECES_IN_LIMIT = 4096;
/** Tags, entities, and the escapes of URLs and of raw mail: the signs that are spelled with letters. */
const MARKUP = /<\/?[a-z][^<>\n]*>|&(?:amp;)*#?\w+;|%[\da-f]{2}|=[\da-f]{2}/gi;

/** Of the unpacked bytes. */
export interface Limit {
  readonly bytes: number;
  readonly message: string;
}

export function checkSize(bytes: number, limit: Limit): void {
  if (bytes > limit.bytes) throw new Refusal(limit.message);
}

/** The runs of letters and digits in a message, without what was put between them on its way. */
export const wordsIn = (message: string): string[] => message.replace(MARKUP, ' ').match(/[a-z\d]+/gi) ?? [];

export async function pack(bytes: Uint8Array, limit: Limit): Promise<string> {
  checkSize(bytes.length, limit);
  const packed = await pipe(bytes, new CompressionStream('deflate'), limit);
  return uint8ArrayToBase64(packed, { urlSafe: true }).replace(
    /[z_-]/g,
    (sign) => `z${ESCAPED.indexOf(sign)}`,
  );
}

/** Gives nothing if the letters fail deflate's own checksum. */
export async function unpack(letters: string, limit: Limit): Promise<Uint8Array | undefined> {
  const base64 = letters.replace(/z(.?)/g, (_, index) => ESCAPED[index as number] ?? '!');
  try {
    return await pipe(base64ToUint8Array(base64), new DecompressionStream('deflate'), limit);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}

async function pipe(bytes: Uint8Array, transform: GenericTransformStream, limit: Limit): Promise<Uint8Array> {
  const pieceBytes = limit.bytes / PIECES_IN_LIMIT;
  let [sent, received] = [0, 0];
  const pieces: Uint8Array[] = [];
  await new ReadableStream<Uint8Array>({
    pull: (source) =>
      sent < bytes.length ? source.enqueue(bytes.subarray(sent, (sent += pieceBytes))) : source.close(),
  })
    .pipeThrough<Uint8Array>(transform)
    .pipeTo(
      new WritableStream({
        write(piece) {
          checkSize((received += piece.length), limit);
          pieces.push(piece);
        },
      }),
    );
  return concatUint8Arrays(pieces);
}
