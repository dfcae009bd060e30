import '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parts, textOf } from './page-parts.ts';
import { type Playfield, arrangeSoon, setPlayfield } from './ui/floating.ts';

/** Shows a game's cards, until the returned function is called. They, and notices, keep clear of its `playfield`. */
export function mountCards(cards: ComponentChild, playfield: Playfield): () => void {
  setPlayfield(playfield);
  render(cards, parts.cards);
  arrangeSoon();
  return () => (render(null, parts.cards), setPlayfield(undefined));
}

/** Renders its children in another part of the page. */
export function Inside({ part, children }: { part: Element; children: ComponentChild }): null {
  useLayoutEffect(() => render(children, part));
  useLayoutEffect(() => () => render(null, part), [part]);
  return null;
}

const announce = textOf('outcome');

/** Has a screen reader say this, as its card appears. */
export function useAnnouncement(text: string): void {
  useLayoutEffect(() => {
    announce(text);
    return () => announce('');
  }, [text]);
}
