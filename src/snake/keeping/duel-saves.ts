import * as v from 'valibot';
import { whole } from '../../platform/schemas.ts';
import { createSlot } from '../../platform/storage.ts';
import type { Standing } from '../play/series.ts';

const wholes = v.array(whole());
const standingSchema = v.object({
  seed: whole(),
  round: whole(),
  wins: wholes,
  steps: whole(),
  turns: wholes,
});
const saveSchema = v.object({
  link: v.string(),
  standing: standingSchema,
  at: v.optional(whole(), Date.now),
});

/** The duel played last, with a standing if it is unfinished, and the unfinished ones before it. */
const slot = createSlot(
  'duel',
  v.object({
    version: v.literal(1),
    ...saveSchema.entries,
    standing: v.optional(standingSchema),
    earlier: v.optional(v.array(saveSchema), []),
  }),
);

export const lastDuelLink = () => slot.read()?.link;

/** The unfinished duels, newest first. */
export function listDuels(): v.InferOutput<typeof saveSchema>[] {
  const last = slot.read();
  if (!last) return [];
  const { link, standing, at, earlier } = last;
  return standing ? [{ link, standing, at }, ...earlier] : earlier;
}

export const standingAt = (link: string) => listDuels().find((duel) => duel.link === link)?.standing;

/** Duels of one link are told apart by their seeds. */
function write(link: string, seed: number, standing?: Standing): void {
  const earlier = listDuels().filter((duel) => duel.link !== link || duel.standing.seed !== seed);
  slot.write({ version: 1, link, standing, at: Date.now(), earlier });
}

export const keepDuel = (link: string, standing: Standing) => write(link, standing.seed, standing);
export const dropDuel = (link: string, { seed }: Standing) => write(link, seed);
