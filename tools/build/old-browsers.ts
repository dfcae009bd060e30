/** Tells a browser that is too old so. Both scripts are ES5, since they must run where the app's cannot be parsed. */
import { readdirSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import { uiWords } from '../../src/shell/ui/words.ts';

const FILE = 'old-browser.js';

/** The newest things that the app uses. A script that is moved to another document never runs. */
const CHECK = [
  'try{',
  "[].toSorted();new DecompressionStream('deflate-raw');document.querySelector(':has(a)');",
  "if(!CSS.supports('color','color-mix(in srgb,red,red)'))throw 0",
  '}catch(e){',
  "for(var s;s=document.querySelector('script[type=module]');)document.implementation.createHTMLDocument('').body.appendChild(s);",
  `document.head.appendChild(document.createElement('script')).src='${FILE}'`,
  '}',
].join('');

const noticeScript = (texts: Record<string, string>) => `var texts = ${JSON.stringify(texts)};
var language = navigator.language.slice(0, 2);
var notice = document.createElement('p');
notice.lang = texts[language] ? language : 'en';
notice.textContent = texts[notice.lang];
notice.setAttribute('role', 'alert');
notice.style.cssText = 'max-width:22em;margin:30vh auto 0;padding:0 24px;font:20px/1.4 sans-serif;text-align:center';
document.documentElement.style.cssText = 'background:#f4e9d0;color:#2a1f2d';
document.body.textContent = '';
document.body.appendChild(notice);
`;

async function textsByLanguage(): Promise<Record<string, string>> {
  const texts: Record<string, string> = { en: uiWords.problem.oldBrowser };
  for (const language of readdirSync('src/locales')) {
    const { module } = await runnerImport<{ uiWords: typeof uiWords }>(`./src/locales/${language}/shell.ts`);
    texts[language] = module.uiWords.problem.oldBrowser;
  }
  return texts;
}

export const refuseOldBrowsers = (): Plugin => ({
  name: 'refuse-old-browsers',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'script', children: CHECK, injectTo: 'body' }],
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: FILE, source: noticeScript(await textsByLanguage()) });
  },
});
