import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { openWebGl } from '../../src/platform/webgl.ts';
import { textAt } from '../../src/shell/i18n/translate.ts';

/** Fills each `{{words.hud.best}}` of index.html in English, and marks its element for other languages. */
export function fillInWords(): Plugin {
  // Some link previews need an absolute URL for their picture, and only the host knows it.
  const siteUrl = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
  function english(path: string): string {
    const text = textAt(path);
    if (typeof text !== 'string') throw new Error(`index.html asks for {{${path}}}, which no table has.`);
    return text;
  }
  return {
    name: 'fill-in-words',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html
          .replace('{{siteUrl}}', siteUrl)
          .replaceAll(/>\{\{([\w.]+)\}\}/g, (_, path: string) => ` data-words="${path}">${english(path)}`)
          .replaceAll(
            /([\w-]+)="\{\{([\w.]+)\}\}"/g,
            (_, attribute: string, path: string) =>
              `${attribute}="${english(path)}" data-words="${path} ${attribute}"`,
          ),
    },
  };
}

/** Starts the GPU just after the first picture, while the game's script is still on its way. */
export function earlyWebGl(): Plugin {
  const children = `requestAnimationFrame(() => setTimeout(${String(openWebGl)}, 0, document.getElementById('stage')))`;
  return { name: 'early-webgl', transformIndexHtml: () => [{ tag: 'script', children, injectTo: 'body' }] };
}

/** Runs in the page. It is only a guess, made before the settings can be read properly. */
function preloadLanguage(files: Partial<Record<string, string>>): void {
  try {
    const chosen = /"language":"(\w\w)"/.exec(localStorage.getItem('papercoil/settings') ?? '')?.[1];
    const href = files[chosen ?? navigator.language.slice(0, 2)];
    if (href)
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  } catch {
    // Storage is blocked, and the words load a little later.
  }
}

/** Fetches the player's language beside the game's script, which saves a round trip before the first frame. */
export function earlyLanguage(): Plugin {
  return {
    name: 'early-language',
    apply: 'build',
    transformIndexHtml(_html, { bundle }) {
      const files = Object.values(bundle!).flatMap((file) => {
        const language =
          file.type === 'chunk' && /locales\/(\w+)\/index/.exec(file.facadeModuleId ?? '')?.[1];
        return language ? [[language, file.fileName]] : [];
      });
      const children = `(${String(preloadLanguage)})(${JSON.stringify(Object.fromEntries(files))})`;
      return [{ tag: 'script', children, injectTo: 'body' }];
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
          '<title',
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n<title`,
        );
      },
    },
  };
}
