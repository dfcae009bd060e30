/** The service worker, and a manifest for each language. */
import { readdirSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import * as englishSnake from '../../src/games/snake/words.ts';
import * as englishShell from '../../src/shell/words.ts';

type Tables = typeof englishShell & typeof englishSnake;

const manifestIn = (lang: string, { words, snakeWords }: Tables) => ({
  name: words.name,
  short_name: words.name,
  description: snakeWords.description,
  lang,
  // With no `id`, the app is known by its folder. An `id` would be resolved against the whole origin.
  start_url: './',
  scope: './',
  display: 'standalone' as const,
  theme_color: '#15524b',
  background_color: '#f4e9d0',
  categories: ['games'],
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
});

const translatedManifests: Plugin = {
  name: 'translated-manifests',
  apply: 'build',
  async generateBundle() {
    for (const language of readdirSync('src/locales')) {
      const { module } = await runnerImport<Tables>(`./src/locales/${language}/first-screen.ts`);
      const source = JSON.stringify(manifestIn(language, module));
      this.emitFile({ type: 'asset', fileName: `language.${language}.webmanifest`, source });
    }
  },
};

export const installable = () => [
  translatedManifests,
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/service-worker',
    filename: 'sw.ts',
    injectRegister: false,
    injectManifest: {
      rollupFormat: 'iife',
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['**/*'],
      // Only link previews and installers ask for these, and both are online.
      globIgnores: ['preview.png', 'icons/*-512.png'],
    },
    includeManifestIcons: false,
    manifest: manifestIn('en', { ...englishShell, ...englishSnake }),
  }),
];
