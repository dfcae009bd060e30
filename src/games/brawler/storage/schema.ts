import { whole } from '../../../platform/schemas.ts';

export const SEEDS = { min: 0, max: 2 ** 32 - 1 };

/** Far beyond any campaign, and still safe to show as a number, a time or a date. */
export const largeCount = whole({ max: 1e13 });
