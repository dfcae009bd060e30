import '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { parts } from '../games/snake/play/hud.ts';

/** Shows a game's cards beside its board, until the returned function is called. */
export function mountCards(cards: ComponentChild): () => void {
  render(cards, parts.cards);
  return () => render(null, parts.cards);
}
