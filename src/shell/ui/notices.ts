import { signal } from '@preact/signals-core';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const notices = signal<readonly Notice[]>([]);

/** Tells the player something, once no game is moving. */
export function notify(text: string, action?: Notice['action']): void {
  notices.value = [...notices.peek(), { text, action }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
