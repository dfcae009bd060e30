import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { openWebGl } from '../../src/platform/webgl.ts';
import { words } from '../../src/shell/words.ts';

/** Replaces each `{{hud.best}}` in index.html with that entry of the table of words. */
export function fillInWords(): Plugin {
  // Some link previews need an absolute URL for their picture, and only the host knows it.
  const siteUrl = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
  return {
    name: 'fill-in-words',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replaceAll(/\{\{([\w.]+)\}\}/g, (_, path: string) => {
          const entry = path
            .split('.')
            .reduce<unknown>((table, key) => Reflect.get(Object(table), key), { ...words, siteUrl });
          if (typeof entry !== 'string')
            throw new Error(`index.html asks for {{${path}}}, which the table of words lacks.`);
          return entry;
        }),
    },
  };
}

/** Starts the GPU just after the first picture, while the game's script is still on its way. */
export function earlyWebGl(): Plugin {
  const children = `requestAnimationFrame(() => setTimeout(${String(openWebGl)}, 0, document.getElementById('stage')))`;
  return { name: 'early-webgl', transformIndexHtml: () => [{ tag: 'script', children, injectTo: 'body' }] };
}

/** Runs in the page. It is only a guess, made before the settings can be read properly. */
function preloadIfChinese(href: string): void {
  try {
    const chosen = /"language":"(en|zh)"/.exec(localStorage.getItem('papercoil/settings') ?? '')?.[1];
    if ((chosen ?? navigator.language).startsWith('zh'))
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  } catch {
    // Storage is blocked, and the words load a little later.
  }
}

/** Fetches the Chinese beside the game's script, which saves a round trip before the first frame. */
export function earlyChinese(): Plugin {
  return {
    name: 'early-chinese',
    apply: 'build',
    transformIndexHtml(_html, { bundle }) {
      const file = Object.keys(bundle!).find((name) => name.startsWith('assets/zh-'))!;
      return [{ tag: 'script', children: `(${String(preloadIfChinese)})('./${file}')`, injectTo: 'body' }];
    },
  };
}

/** Allows the site's own files and the page's own inline style and script, and nothing else. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const hashesOf = (tag: string) =>
          [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
            .map(([, text]) => ` 'sha256-${createHash('sha256').update(text!).digest('base64')}'`)
            .join('');
        const policy = [
          "default-src 'self'",
          `script-src 'self'${hashesOf('script')}`,
          `style-src 'self'${hashesOf('style')}`,
          "img-src 'self' blob:",
          "object-src 'none'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join('; ');
        return html.replace(
          '<title>',
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<title>`,
        );
      },
    },
  };
}
