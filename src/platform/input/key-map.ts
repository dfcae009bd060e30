/** Every game has these jobs. */
const SHARED_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyP'];

let moved: Readonly<Record<string, string>> = {};

/** The usual keys of the open game's own jobs. Where such a job has moved to matters to no other game. */
export const gameKeys = new Set<readonly string[]>();

/** For each usual key, the one that now does its job. */
export function moveKeys(keys: typeof moved): void {
  moved = keys;
}

/** The usual key that this one stands for. A key whose job has moved away stands for none. */
export function usualKeyOf({ code }: KeyboardEvent): string {
  const inUse = [SHARED_KEYS, ...gameKeys].flat().filter((usual) => usual in moved);
  return inUse.find((usual) => moved[usual] === code) ?? (inUse.includes(code) ? '' : code);
}
