import { playSound, prepareSounds } from '../../../platform/sound/effects.ts';
import { vibrate } from '../../../shell/settings/vibrate.ts';
import type { Game, GameEvent } from '../rules/game.ts';
import type { Extras } from '../view/extras.ts';
import { SOUNDS, STREAK_SCALE, VIBRATIONS_MS } from '../view/sounds.ts';

/** Any faster, and the sounds of a fast-forward are only noise. */
const FASTEST_HEARD = 4;

export const soundTurn = () => playSound(SOUNDS.turn);

/** Returns a listener that turns each step of one run into sound and vibration. */
export function createFeedback({
  cues = [],
}: Extras): (game: Game, events: readonly GameEvent[], speed?: number) => void {
  prepareSounds([...Object.values(SOUNDS), ...cues.map(({ sound }) => sound)]);
  let streak = 0;
  let lastMealStep = -Infinity;

  return (game, events, speed = 1) => {
    if (game.end) return give(game.end === 'won' ? 'win' : 'crash');
    if (speed > FASTEST_HEARD) return;
    for (const cue of cues) if (cue.isDue(game)) playSound(cue.sound);
    if (!events.some(({ type }) => type === 'ate')) return;
    // A streak lasts while each food takes no longer than a straight run across the board would.
    const isQuick = game.steps - lastMealStep <= Math.max(game.setup.width, game.setup.height);
    streak = isQuick ? Math.min(streak + 1, STREAK_SCALE.length - 1) : 0;
    lastMealStep = game.steps;
    give('eat', STREAK_SCALE[streak]);
  };
}

function give(name: keyof typeof VIBRATIONS_MS, semitonesUp?: number): void {
  playSound(SOUNDS[name], semitonesUp);
  vibrate(VIBRATIONS_MS[name]);
}
