import type { Arrow } from './controls.ts';
import { followStroke } from './stroke.ts';

/** What the player has been using. Unless it is `keys`, a touch on a key may yet turn out to be a swipe. */
export type PadUse = 'undecided' | 'keys' | 'swipes';

interface Point<Key> {
  readonly x: number;
  readonly y: number;
  /** The key that lies there. */
  readonly key?: Key | undefined;
}

/** Reads one finger, from where it lands, as swipes or as key presses, and never as both. */
export function followGesture<Key>(
  start: Point<Key>,
  padUse: { value: PadUse },
  distancePx: number,
  on: { swipe(arrow: Arrow): void; press(key: Key): void },
) {
  const follow = followStroke(start.x, start.y, distancePx);
  let hasTravelled = false;
  let held: Key | undefined;

  function hold(key: Key | undefined): void {
    if (key && key !== held) on.press((held = key));
  }

  if (padUse.value === 'keys') hold(start.key);
  return {
    move({ x, y, key }: Point<Key>): void {
      if (held) return hold(key);
      if (!hasTravelled && Math.hypot(x - start.x, y - start.y) >= distancePx) {
        hasTravelled = true;
        if (padUse.value === 'undecided') padUse.value = 'swipes';
      }
      const arrow = follow(x, y);
      if (arrow) on.swipe(arrow);
    },
    /** The finger will go no further. If it has stayed on the key where it landed, it meant that key. */
    settle(): void {
      if (held || hasTravelled || !start.key) return;
      padUse.value = 'keys';
      hold(start.key);
    },
  };
}
