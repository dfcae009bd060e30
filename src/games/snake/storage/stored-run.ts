/** A run as it is stored, and as a backup carries it. */
import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import { timeSchema, whole } from '../../../platform/schemas.ts';
import type { Work } from '../../../platform/slices.ts';
import { pageSchema } from '../../../shell/saves/saved-games.ts';
import { idSchema, newId } from '../../../shell/saves/version.ts';
import type { Game } from '../rules/game.ts';
import { loadModifiers } from '../rules/modifiers/index.ts';
import type { RunRecord } from '../rules/record.ts';
import type { Take } from '../run/run.ts';
import { playThrough } from '../run/timeline.ts';
import { setupSchema } from './setup-schema.ts';
import { readTurns, writeTurns } from './turn-bytes.ts';

/** A run's turns are in pages of this many, so that saving it rewrites only the last. */
const PAGE_TURNS = 1024;

/** All of a run but its turns. */
export const runFields = {
  setup: setupSchema,
  steps: whole(),
  facts: v.strictObject({
    assisted: v.boolean(),
    rewound: v.boolean(),
    elapsedMs: timeSchema,
    splitsMs: v.array(timeSchema),
  }),
  /** For lists. Opening the run, or importing it, works this out afresh. */
  score: whole(),
};

export const keptRunSchema = v.looseObject({
  id: idSchema,
  /** The link that plays it again. */
  link: v.pipe(v.string(), v.startsWith('#/')),
  at: timeSchema,
  /** Takes the place of `at` in sorting, where the clock had gone back. */
  order: v.optional(timeSchema),
  ...runFields,
  pages: v.array(pageSchema),
});

export type RunSummary = v.InferOutput<v.ObjectSchema<typeof runFields, undefined>>;
export type PagedRun = RunSummary & { readonly pages: readonly string[] };
export type KeptRun = v.InferOutput<v.ObjectSchema<typeof keptRunSchema.entries, undefined>>;

export const orderOf = ({ order, at }: KeptRun) => order ?? at;
export const newestFirst = (runs: Iterable<KeptRun>) => [...runs].toSorted((a, b) => orderOf(b) - orderOf(a));

export const summaryOf = ({ record, game, facts }: Take): RunSummary => ({
  setup: record.setup,
  steps: record.steps,
  facts: { ...facts, elapsedMs: Math.round(facts.elapsedMs), splitsMs: [...facts.splitsMs] },
  score: game.snakes[0]!.score,
});

/** `earlier` are this record's pages from some time before. Those that were full are used again. */
export function pagesOf({ turns }: RunRecord, earlier: readonly string[] = []): string[] {
  const pages = earlier.slice(0, -1);
  for (let from = pages.length * PAGE_TURNS; from < turns.length; from += PAGE_TURNS) {
    pages.push(uint8ArrayToBase64(writeTurns(turns.slice(from, from + PAGE_TURNS), 1)));
  }
  return pages;
}

export const keptRunOf = (take: Take, link: string): KeptRun => ({
  id: newId(),
  link,
  at: Date.now(),
  ...summaryOf(take),
  pages: pagesOf(take.record),
});

/** Gives nothing if the pages are damaged. */
export function recordOf({ setup, steps, pages }: PagedRun): RunRecord | undefined {
  const turns: number[] = [];
  for (const page of pages) {
    const more = readTurns(base64ToUint8Array(page), 1, steps);
    if (!more || more[0]! < turns.at(-1)!) return undefined;
    turns.push(...more);
  }
  return { setup, steps, turns };
}

/** Work that gives the run as the rules make it, or nothing if that is not what was kept. */
export async function restore(kept: PagedRun): Promise<Work<Take | undefined>> {
  await loadModifiers(kept.setup.mods);
  return (function* () {
    const record = recordOf(kept);
    if (!record) return undefined;
    const game = yield* playThrough(record);
    const agrees = game.steps === kept.steps && game.snakes[0]!.score === kept.score;
    return agrees ? { record, game, facts: structuredClone(kept.facts) } : undefined;
  })();
}

/** A ledger's check of a run. No score is trusted from outside: the rules play it again. */
export async function replays(
  run: PagedRun,
  isFiledRightly: boolean,
  endsRightly = (_game: Game) => true,
): Promise<Work<boolean>> {
  const work = await restore(run);
  return (function* () {
    const take = yield* work;
    return isFiledRightly && !!take && endsRightly(take.game);
  })();
}
