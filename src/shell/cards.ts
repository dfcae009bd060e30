import '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parts, textOf } from './page-parts.ts';

/** Shows a game's cards, until the returned function is called. */
export function mountCards(cards: ComponentChild): () => void {
  render(cards, parts.cards);
  return () => render(null, parts.cards);
}

const announce = textOf('outcome');

/** Has a screen reader say this, as its card appears. */
export function useAnnouncement(text: string): void {
  useLayoutEffect(() => {
    announce(text);
    return () => announce('');
  }, [text]);
}
