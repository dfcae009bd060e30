/** What a game needs only after its first frame, and so loads then. */
import { words } from '../../../shell/words/first.ts';
import { prepareSounds } from '../feedback.ts';
import { Keeper } from './keeper.ts';
import { Pilot } from './pilot.ts';
import { mountPlayCards } from './play-cards.tsx';
import type { PlayScreen } from './play-screen.ts';

/** Returns the functions that end it. */
export function attend(screen: PlayScreen): (() => void)[] {
  const pilot = new Pilot(screen);
  const keeper = new Keeper(screen, pilot);
  // Or the first score of four figures would pay for starting `Intl`.
  words.number(1000);
  void prepareSounds(screen.loaded.extras);
  return [mountPlayCards({ screen, keeper, pilot }), () => keeper.close(), () => pilot.close()];
}
