import { render } from 'preact';
import { part } from '../../../../shell/page-parts.ts';
import type { Session } from '../../../../shell/session.ts';

/** Gives an element to render into, inside a part of the page, for as long as the screen is open. */
export function addPart(screen: Session, parentId: string, className: string): HTMLElement {
  const holder = part(parentId).appendChild(Object.assign(document.createElement('p'), { className }));
  screen.onClose(() => (render(null, holder), holder.remove()));
  return holder;
}
