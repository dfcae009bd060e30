import { type Setup, setupKey } from '../../rules/setup.ts';

/** Sets the seals of drawn puzzles apart from those of the packs and the days. */
export const DRAWN = 'drawn ';

export const sealKeyOf = (setup: Setup) => DRAWN + setupKey(setup);
