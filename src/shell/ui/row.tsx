import type { ComponentChild, ComponentChildren } from 'preact';

/** A game, as a list shows it. */
export interface Listing {
  readonly badge: ComponentChild;
  readonly title: string;
  readonly details: readonly string[];
}

/** `children` are its buttons. */
export function Row({ badge, title, details, children }: Listing & { children?: ComponentChildren }) {
  return (
    <li>
      {badge}
      <span>
        {title}
        <small>{details.join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}
