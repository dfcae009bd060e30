import { once } from 'node:events';
import {
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
  createServer,
} from 'node:http';
import type { Readable } from 'node:stream';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv from 'sirv';

const METHODS = ['GET', 'HEAD'];
/** A proxy may put this before the path. */
const ORIGIN = /^https?:\/\/[^/?]*/i;

/** sirv misreads all but one span with a start and an end above 0. HTTP lets a server ignore the rest. */
function hasPlainRange({ headers }: IncomingMessage): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(headers.range ?? '') ?? [];
  if (first === undefined || headers['if-range']) return false;
  return last === '' || Number(last) >= Math.max(1, Number(first));
}

/** sirv neither closes a file whose reader has left, nor hears of one that cannot be read. */
function tieToFile(response: ServerResponse): void {
  response.on('pipe', (file: Readable) => {
    file.on('error', () => response.destroy());
    response.on('close', () => file.destroy());
  });
}

/** Serves a folder as a good static host would: compressed, and with only the hashed files cached. */
export async function serveSite(folder: string, port: number, host: string): Promise<Server> {
  const compress = compression({
    // At the default of 4, the first script is no smaller than with gzip. Above 5, the wait outweighs the bytes saved.
    brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
    // A range counts the bytes of the file as it is stored.
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  }) as (...call: [...Parameters<RequestListener>, () => void]) => void;
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) => {
    if (!METHODS.includes(request.method!))
      return response.writeHead(405, { Allow: METHODS.join(', ') }).end();
    request.url = request.url!.replace(ORIGIN, '') || '/';
    if (!hasPlainRange(request)) delete request.headers.range;
    tieToFile(response);
    try {
      compress(request, response, () => files(request, response));
    } catch (error) {
      // A build may remove a file just as it is asked for.
      console.error(error);
      response.destroy();
    }
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
