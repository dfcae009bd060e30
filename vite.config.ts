import { defineConfig } from 'vitest/config';
import { CHUNKS, chunkFileNames } from './tools/build/chunks.ts';
import { getAhead } from './tools/build/get-ahead.ts';
import { inlineEntry } from './tools/build/inline-entry.ts';
import { installable } from './tools/build/installing.ts';
import { leanPixi } from './tools/build/lean-pixi.ts';
import { joinModifierRules } from './tools/build/modifier-rules.ts';
import { refuseOldBrowsers } from './tools/build/old-browsers.ts';
import { contentSecurityPolicy, fillInWords } from './tools/build/page.ts';
import { shortenPixi } from './tools/build/shorten-pixi.ts';
import { inlineThemes } from './tools/build/themes.ts';

export default defineConfig({
  base: './',
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: CHUNKS }, chunkFileNames },
      experimental: { lazyBarrel: true },
      treeshake: { manualPureFunctions: ['deprecation', 'warn'] },
    },
  },
  plugins: [
    leanPixi(),
    joinModifierRules(),
    inlineThemes(),
    fillInWords(),
    refuseOldBrowsers(),
    getAhead(),
    installable(),
    shortenPixi(),
    inlineEntry(),
    contentSecurityPolicy(),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/setup.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
