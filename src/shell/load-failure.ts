import { interruptions } from '../platform/interruptions.ts';
import { part } from './page-parts.ts';
import { words } from './words.ts';

/** Says that a part of the app did not arrive. It needs no other part, since those may not arrive either. */
export function showLoadFailure(): void {
  if (part('load-failure')) return;
  interruptions.emit();
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    fields: Partial<HTMLElementTagNameMap[Tag]>,
  ) => Object.assign(document.createElement(tag), fields);
  const box = make('dialog', { id: 'load-failure', ariaLabel: words.name, onclose: () => box.remove() });
  box.append(
    make('p', { role: 'alert', textContent: words.loadFailure.text }),
    // A browser does not ask twice for a script that has failed.
    make('button', {
      className: 'button main',
      textContent: words.loadFailure.reload,
      onclick: () => location.reload(),
    }),
    make('button', { className: 'button', textContent: words.back, onclick: () => box.close() }),
  );
  document.body.appendChild(box).showModal();
}
