import { once } from 'node:events';
import { type RequestListener, type Server, createServer } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';

/** Serves a folder as a good static host would: compressed, and with only the hashed files cached. */
export async function serveSite(folder: string, port: number, host: string): Promise<Server> {
  const compress = compression() as (...call: [...Parameters<RequestListener>, () => void]) => void;
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) =>
    compress(request, response, () => files(request, response)),
  );
  await once(server.listen(port, host), 'listening');
  return server;
}
