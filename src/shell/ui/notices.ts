import { signal } from '@preact/signals-core';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const PLAIN_MS = 4000;
const WITH_ACTION_MS = 12_000;

export const notices = signal<readonly Notice[]>([]);

export function notify(text: string, action?: Notice['action']): void {
  const notice = { text, action };
  notices.value = [...notices.peek(), notice];
  setTimeout(() => dismiss(notice), action ? WITH_ACTION_MS : PLAIN_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
