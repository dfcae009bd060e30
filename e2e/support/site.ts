import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSite } from '../../tools/site-server.ts';

const SUB_PATH = 'some/sub-path';

/** A copy of the production build, on a server of its own that a test may change or stop. */
export async function hostSite() {
  const root = await mkdtemp(join(tmpdir(), 'papercoil-'));
  const folder = join(root, SUB_PATH);
  await cp('dist', folder, { recursive: true });
  const server = await serveSite(root, 0, '127.0.0.1');
  return {
    folder,
    url: `http://localhost:${server.address().port}/${SUB_PATH}/`,
    async stop() {
      server.close();
      server.closeAllConnections();
      await rm(root, { recursive: true, force: true });
    },
  };
}
