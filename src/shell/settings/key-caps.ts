import { settings } from './settings.ts';

const SIGNS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
};

/** The key that now does a usual key's job. */
export const keyFor = (usual: string) => settings.keys.value[usual] ?? usual;

/** What is printed on that key. */
export const keyCap = (usual: string) => SIGNS[keyFor(usual)] ?? keyFor(usual).replace(/^(Key|Digit)/, '');
