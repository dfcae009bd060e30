/** Gives the shell the app's features, without a page to start them on. */
import { vi } from 'vitest';

vi.mock('../../src/games/snake/play/routes.ts', () => ({}));
vi.mock('../../src/shell/start.ts', () => ({ startShell: (list) => (globalThis.appFeatures = list) }));

/** Again after each `vi.resetModules`. */
export async function loadApp() {
  const { features } = await import('../../src/shell/feature.ts');
  await import('../../src/app.ts');
  await import('../../src/games/snake/settings.ts');
  features.splice(0, Infinity, ...globalThis.appFeatures);
}

await loadApp();
