import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { snakeWords } from './src/games/snake/words.ts';
import { words } from './src/shell/words.ts';
import { CHUNKS, compileHint } from './tools/build/chunks.ts';
import { getAhead } from './tools/build/get-ahead.ts';
import { inlineEntry } from './tools/build/inline-entry.ts';
import { leanPixi } from './tools/build/lean-pixi.ts';
import { joinModifierRules } from './tools/build/modifier-rules.ts';
import { refuseOldBrowsers } from './tools/build/old-browsers.ts';
import { contentSecurityPolicy, fillInWords } from './tools/build/page.ts';
import { inlineThemes } from './tools/build/themes.ts';

export default defineConfig({
  base: './',
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: CHUNKS }, postBanner: compileHint },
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
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        clientsClaim: true,
        globPatterns: ['**/*'],
        globIgnores: ['preview.png'],
        inlineWorkboxRuntime: true,
      },
      includeManifestIcons: false,
      manifest: {
        name: words.name,
        short_name: words.name,
        description: snakeWords.description,
        // With no `id`, the app is known by its folder. An `id` would be resolved against the whole origin.
        start_url: './',
        scope: './',
        display: 'standalone',
        theme_color: '#15524b',
        background_color: '#f4e9d0',
        categories: ['games'],
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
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
