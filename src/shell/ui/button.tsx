import type { ComponentChildren } from 'preact';
import { Icon, type Glyph } from './icon.tsx';

interface Props {
  /** `main` is the one red button of a screen; a `tool` has its icon above its name. */
  kind?: 'main' | 'tile' | 'dark' | 'tool' | 'plain';
  icon?: Glyph;
  disabled?: boolean;
  onClick: () => unknown;
  children: ComponentChildren;
}

export function Button({ kind = 'plain', icon, disabled, onClick, children }: Props) {
  return (
    <button type="button" class={`button ${kind}`} disabled={disabled} onClick={() => void onClick()}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: Glyph; label: string; onClick: () => unknown }) {
  return (
    <button type="button" class="icon-button" aria-label={label} onClick={() => void onClick()}>
      <Icon name={icon} />
    </button>
  );
}
