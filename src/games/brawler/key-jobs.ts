import { KEYS, TOUCH_BUTTONS } from './play/bindings.ts';
import { brawlerWords as text } from './words.ts';

/** The keys that Settings can move: each player's four buttons. */
export const keyJobs = Object.fromEntries(
  KEYS.flatMap((keys, seat) =>
    TOUCH_BUTTONS.map(([button]) => [
      keys[button],
      seat === 0 ? text.buttons[button] : text.playerTwoKey(text.buttons[button]),
    ]),
  ),
);
