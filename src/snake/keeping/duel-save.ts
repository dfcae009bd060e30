import * as v from 'valibot';
import { createSlot } from '../../platform/storage.ts';
import { whole } from './setup-schema.ts';

const wholes = v.array(whole());

/** The duel played last, and where it stands if it is unfinished. */
export const lastDuel = createSlot(
  'duel',
  v.object({
    version: v.literal(1),
    link: v.string(),
    standing: v.optional(
      v.object({ seed: whole(), round: whole(), wins: wholes, steps: whole(), turns: wholes }),
    ),
  }),
);
