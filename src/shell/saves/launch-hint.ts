import { createSlot } from '../../platform/storage.ts';

interface Hint {
  readonly version: 1;
  readonly chosen?: string;
  readonly isStale?: boolean;
}

/**
 * The setup chosen last, while no game is known to be unfinished. It spares a launch the wait for the
 * database, but a killed browser can leave it out of date.
 */
export const launchHint = createSlot('launch', (json): json is Hint => (json as Hint | null)?.version === 1);

export const forgetLaunchHint = () => launchHint.write({ version: 1, isStale: true });
