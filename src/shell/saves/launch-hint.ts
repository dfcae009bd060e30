import * as v from 'valibot';
import { createSlot } from '../../platform/storage.ts';

/**
 * The setup chosen last, while no game is known to be unfinished. It spares a launch the wait for the
 * database, but a killed browser can leave it out of date.
 */
export const launchHint = createSlot(
  'launch',
  v.object({ version: v.literal(1), chosen: v.optional(v.string()), isStale: v.optional(v.boolean()) }),
);

export const forgetLaunchHint = () => launchHint.write({ version: 1, isStale: true });
