/** Gives the shell the app's features, without a page to start them on. */
import { vi } from 'vitest';

vi.mock('../../src/games/snake/play/routes.ts', () => ({}));

/** Again after each `vi.resetModules`. */
export async function loadApp() {
  const { features } = await import('../../src/shell/feature.ts');
  const { FEATURES } = await import('../../src/app.ts');
  await import('../../src/games/snake/settings.ts');
  features.splice(0, Infinity, ...FEATURES);
}

await loadApp();
