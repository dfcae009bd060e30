import { gameKeys, usualKeyOf } from './key-map.ts';

/**
 * Follows the bound keys, by physical position, until `signal` aborts. `onPress` hears a held key's repeats too.
 * Returns a test of what is held.
 */
export function followKeys<Name>(
  bindings: Readonly<Partial<Record<string, Name>>>,
  onPress: (name: Name, event: KeyboardEvent) => void,
  signal: AbortSignal,
): (name: Name) => boolean {
  const held = new Map<string, Name>();
  const usualKeys = Object.keys(bindings);
  gameKeys.add(usualKeys);
  signal.addEventListener('abort', () => gameKeys.delete(usualKeys));

  function press(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    const name = bindings[usualKeyOf(event)];
    if (name === undefined || ctrlKey || metaKey || altKey) return;
    held.set(code, name);
    onPress(name, event);
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', ({ code }) => held.delete(code), { signal });
  // A Mac reports no key that is let go while ⌘ is down.
  for (const type of ['keydown', 'keyup'] as const)
    addEventListener(type, ({ key }) => key === 'Meta' && held.clear(), { signal });
  // A key that is let go in another window sends this one nothing.
  addEventListener('blur', () => held.clear(), { signal });
  return (name) => [...held.values()].includes(name);
}
