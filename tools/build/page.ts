import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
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
          .replaceAll(/^ +|<!--.*?-->/gm, '')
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

/** Rewrites index.html once Vite has done with it, and with every script. */
export const onFinishedPage = (
  name: string,
  rewrite: (html: string, bundle: Rolldown.OutputBundle) => string,
): Plugin => ({
  name,
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      page.source = rewrite(String(page.source), bundle);
    },
  },
});

/** Allows the site's own files and the page's own inline style and script, and nothing else. */
export const contentSecurityPolicy = (): Plugin =>
  onFinishedPage('content-security-policy', (html) => {
    const hashesOf = (tag: string) =>
      [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))]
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
  });
