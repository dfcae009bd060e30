import { type Plugin, minifySync } from 'vite';
import { openWebGl } from '../../src/platform/webgl.ts';

interface Files {
  /** What any link but the bare URL needs too. */
  readonly forLinks: readonly string[];
  readonly languages: Partial<Record<string, string>>;
}

/** Runs in the page. The language is only a guess, made before the settings can be read properly. */
function preload({ forLinks, languages }: Files): void {
  const fetchEarly = (href?: string) =>
    href &&
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  if (location.search || location.hash.length > 2) forLinks.forEach(fetchEarly);
  try {
    const chosen = /"language":"(\w\w)"/.exec(localStorage.getItem('papercoil/settings') ?? '')?.[1];
    fetchEarly(languages[chosen ?? navigator.language.slice(0, 2)]);
  } catch {
    // Storage is blocked, and the words load a little later.
  }
}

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
      forLinks: ['app', 'saved-games'].map(fileOf),
      languages: Object.fromEntries(languages),
    };
    const script = `(${String(preload)})(${JSON.stringify(files)});
      requestAnimationFrame(() => setTimeout(${String(openWebGl)}, 0, document.getElementById('stage')))`;
    return [{ tag: 'script', children: minifySync('page.js', script).code, injectTo: 'body' }];
  },
});
