import { type Plugin, minifySync } from 'vite';
import { openWebGl } from '../../src/platform/webgl.ts';

interface Files {
  /** Passes on the page's own exports, so every later script imports it. */
  readonly entry: string;
  /** What any link but the bare URL needs too. */
  readonly forLinks: readonly string[];
  readonly languages: Partial<Record<string, string>>;
}

/** Runs in the page. The language is only a guess, made before the settings can be read properly. */
function preload({ entry, forLinks, languages }: Files): void {
  function fetchEarly(files: readonly string[]): void {
    for (const href of [entry, ...files])
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
  if (location.search || location.hash.length > 2) fetchEarly(forLinks);
  try {
    const chosen = /"language":"(\w\w)"/.exec(localStorage.getItem('papercoil/settings') ?? '')?.[1];
    const words = languages[chosen ?? navigator.language.slice(0, 2)];
    if (words) fetchEarly([words]);
  } catch {
    // Storage is blocked, and the words load a little later.
  }
}

/** Runs in the page, so that the first picture is in the player's theme, and the app has nothing to restyle. */
function guessTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'night' : 'light';
  try {
    dataset.theme =
      /"theme":"(?!system)([\w-]+)"/.exec(localStorage.getItem('papercoil/settings') ?? '')?.[1] ??
      dataset.theme;
  } catch {
    // Storage is blocked, so nothing was chosen.
  }
}

const scriptOf = (code: string, injectTo: 'head' | 'body') => ({
  tag: 'script',
  children: minifySync('page.js', code).code,
  injectTo,
});

/** Asks for what this visit will need, and starts the GPU just after the first picture, while PixiJS is on its way. */
export const getAhead = (): Plugin => ({
  name: 'get-ahead',
  apply: 'build',
  transformIndexHtml(_html, { bundle }) {
    const chunks = Object.values(bundle!).filter((file) => file.type === 'chunk');
    const fileOf = (chunk: string) => chunks.find(({ name }) => name === chunk)!.fileName;
    const languages = chunks.flatMap(({ facadeModuleId, fileName }) => {
      const language = /locales\/(\w+)\/index/.exec(facadeModuleId ?? '')?.[1];
      return language ? [[language, fileName] as const] : [];
    });
    const files: Files = {
      entry: chunks.find(({ isEntry }) => isEntry)!.fileName,
      forLinks: ['app', 'saved-games'].map(fileOf),
      languages: Object.fromEntries(languages),
    };
    const script = `(${String(preload)})(${JSON.stringify(files)});
      requestAnimationFrame(() => setTimeout(${String(openWebGl)}, 0, document.getElementById('stage')))`;
    return [scriptOf(`(${String(guessTheme)})()`, 'head'), scriptOf(script, 'body')];
  },
});
