/** Calls back on each event that a browser may count as the player's consent, until the returned function is called. */
export function onActivation(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['pointerup', 'click', 'keydown'])
    addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}
