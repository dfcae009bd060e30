import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { onFinishedPage } from './page.ts';

const SHARED = 'globalThis.papercoilFirstScreen';

/**
 * Moves the first screen's code into the page. The line is idle for a round trip after the HTML, until PixiJS begins
 * to arrive, and this code fills that gap.
 *
 * An inline script cannot be imported. So it leaves its exports in a global, and its file becomes a few lines that pass them on.
 */
export const inlineEntry = (): Plugin =>
  onFinishedPage('inline-entry', (html, bundle) => {
    const entry = Object.values(bundle).find(
      (file) => file.type === 'chunk' && file.isEntry,
    ) as Rolldown.OutputChunk;
    const changing = entry.moduleIds.find((id) => /^export let /m.test(sourceOf(id)));
    if (changing)
      throw new Error(`${changing} has an "export let", whose changes other scripts would not see.`);

    const [, code, list] = /^(.*)export ?\{([^}]*)\};?\s*$/s.exec(entry.code)!;
    const pairs = list!.split(',').map((pair) => pair.trim().split(' as '));
    const names = pairs.map((pair) => pair.at(-1)!);
    // An exported name may be a reserved word, which cannot name a variable.
    entry.code = `const[${names.map((name) => `_${name}`).join()}]=${SHARED};export{${names.map((name) => `_${name} as ${name}`).join()}}`;

    const paths = new Map(Object.keys(bundle).map((path) => [basename(path), path]));
    const inline = `${code!}\n${SHARED}=[${pairs.map(([local]) => local).join()}]`
      .replaceAll(/(?<=["`]\.\/)[\w.-]+/g, (name) => paths.get(name) ?? name)
      .replaceAll(/<(?=\/script|!--)/g, '\\x3c');
    return html
      .replace(/<script type="module"[^>]*><\/script>/, '')
      .replace('<div id="overlays"></div>', (last) => `${last}<script type="module">${inline}</script>`);
  });

const sourceOf = (id: string) => (id.includes('/src/') ? readFileSync(id, 'utf8') : '');
