let moved: Readonly<Record<string, string>> = {};

/** For each usual key, the one that now does its job. */
export function moveKeys(keys: typeof moved): void {
  moved = keys;
}

/** The usual key that this one stands for. A key whose job has moved away stands for none. */
export function usualKeyOf({ code }: KeyboardEvent): string {
  return Object.keys(moved).find((usual) => moved[usual] === code) ?? (code in moved ? '' : code);
}
