import { fileURLToPath } from 'node:url';
import type { Level } from '../../src/games/snake/setups/level.ts';
import { Refusal } from '../../src/shell/refusal.ts';

const READER = new URL('../../src/games/snake/editor/storage/level-code.ts', import.meta.url);

/** The app's own reader. It needs Vite, which gathers the modifiers' words for its refusals. */
export async function readLevelCode(code: string): Promise<Level> {
  const { createServer } = await import('vite');
  const vite = await createServer({
    configFile: false,
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await (await vite.ssrLoadModule(fileURLToPath(READER))).readLevelCode(code);
  } catch (error) {
    // Vite has loaded a `Refusal` of its own.
    throw error instanceof Error && error.constructor.name === Refusal.name
      ? new Refusal(error.message)
      : error;
  } finally {
    await vite.close();
  }
}
