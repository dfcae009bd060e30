import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate, stepsBackToMenu } from '../router.ts';
import { words } from '../words.ts';
import { IconButton } from './button.tsx';

export function Eave() {
  return (
    <svg class="eave" aria-hidden="true">
      <rect width="100%" height="16" fill="url(#eave)" />
    </svg>
  );
}

/** Takes the focus as its page opens, so that keyboards and screen readers start from the top. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

let isGoingBack = false;

/** Goes back to the menu's own entry in the history, or puts the menu in this page's place. It never adds one. */
function backToMenu(): void {
  // A browser forgets the oldest entries of a long history.
  const stepsFromMenu = stepsBackToMenu();
  if (!(stepsFromMenu > 0 && stepsFromMenu < history.length)) return navigate('#/menu', { replace: true });
  // A second tap, before the browser has answered the first, would go as far again.
  if (isGoingBack) return;
  isGoingBack = true;
  addEventListener('popstate', () => (isGoingBack = false), { once: true });
  history.go(-stepsFromMenu);
}

interface Props {
  title: string;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A page below the menu. */
export function Page({ title, footer, children }: Props) {
  return (
    <main class="page" onKeyDown={(event) => event.key === 'Escape' && backToMenu()}>
      <header class="banner">
        <IconButton icon="back" label={words.back} onClick={backToMenu} />
        <Title>{title}</Title>
        <Eave />
      </header>
      <div class="scroller">
        <div class="sheets">{children}</div>
      </div>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}
