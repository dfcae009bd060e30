/** What a game needs only after its first frame, and so loads then. */
import { words } from '../../../shell/words.ts';
import { mountPlayCards } from './cards/play-cards.tsx';
import { prepareSounds } from './feedback.ts';
import { Pilot } from './pilot.ts';
import { Keeper } from './recorder.ts';
import type { PlayScreen } from './run-session.ts';

/** Returns the functions that end it. */
export function attend(screen: PlayScreen): (() => void)[] {
  const pilot = new Pilot(screen);
  const keeper = new Keeper(screen, pilot);
  // Or the first score of four figures would pay for starting `Intl`.
  words.number(1000);
  void prepareSounds(screen.loaded.extras);
  return [mountPlayCards({ screen, keeper, pilot }), () => keeper.close(), () => pilot.close()];
}
