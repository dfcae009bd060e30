import type { words } from '../words.ts';

const shownOf = ({ name, hud }: typeof words) => ({ name, ...hud });

/** The build fills index.html in English. This puts another language in its place. */
export function relabel(english: typeof words, other: typeof words): void {
  const theirs: Record<string, string> = shownOf(other);
  const swaps = new Map(Object.entries(shownOf(english)).map(([key, text]) => [text, theirs[key]!]));
  for (const element of document.querySelectorAll('title, #game *')) {
    for (const node of [
      ...element.childNodes,
      ...element.getAttributeNames().map((name) => element.getAttributeNode(name)!),
    ]) {
      const swap = swaps.get(node.nodeValue?.trim() ?? '');
      if (swap) node.nodeValue = swap;
    }
  }
}
