/** A run as it is stored, and as a backup carries it. */
import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import { timeSchema, whole } from '../../../platform/schemas.ts';
import type { Work } from '../../../platform/slices.ts';
import { pageSchema } from '../../../shell/saves/saved-games.ts';
import { idSchema, newId } from '../../../shell/saves/version.ts';
import type { Game } from '../rules/game.ts';
import { loadModifiers } from '../rules/modifiers.ts';
import type { RunRecord } from '../rules/record.ts';
import type { RunState } from '../run/run.ts';
import { winningTime } from '../run/time.ts';
import { playThrough } from '../run/timeline.ts';
import { setupSchema } from './setup-schema.ts';
import { readTurns, writeTurns } from './turn-bytes.ts';

/** A run's turns are in pages of this many, so that saving it rewrites only the last. */
const PAGE_TURNS = 1024;

/** All of a run but its turns. */
export const runFields = {
  setup: setupSchema,
  steps: whole(),
  /** Its `RunStats`, under their stored name. */
  facts: v.strictObject({
    assisted: v.boolean(),
    rewound: v.boolean(),
    elapsedMs: timeSchema,
    splitsMs: v.array(timeSchema),
  }),
  /** For lists. Opening the run, or importing it, works this out afresh. */
  score: whole(),
};

export const storedRunSchema = v.looseObject({
  id: idSchema,
  /** The link that plays it again. */
  link: v.pipe(v.string(), v.startsWith('#/')),
  at: timeSchema,
  /** Takes the place of `at` in sorting, where the clock had gone back. */
  order: v.optional(timeSchema),
  ...runFields,
  /** Of a win against the clock. Importing it checks this against the rules. */
  timeMs: v.optional(timeSchema),
  pages: v.array(pageSchema),
});

export type RunSummary = v.InferOutput<v.ObjectSchema<typeof runFields, undefined>>;
export type PagedRun = RunSummary & { readonly pages: readonly string[]; readonly timeMs?: number };
export type StoredRun = v.InferOutput<v.ObjectSchema<typeof storedRunSchema.entries, undefined>>;

export const orderOf = ({ order, at }: StoredRun) => order ?? at;
export const newestFirst = (runs: Iterable<StoredRun>) =>
  [...runs].toSorted((a, b) => orderOf(b) - orderOf(a));

export const summaryOf = ({ record, game, stats }: RunState): RunSummary => ({
  setup: record.setup,
  steps: record.steps,
  facts: { ...stats, elapsedMs: Math.round(stats.elapsedMs), splitsMs: [...stats.splitsMs] },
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

export const storedRunOf = (state: RunState, link: string): StoredRun => ({
  id: newId(),
  link,
  at: Date.now(),
  ...summaryOf(state),
  pages: pagesOf(state.record),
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
export async function restore(
  stored: PagedRun,
  findStart?: (record: RunRecord) => Promise<Game | undefined>,
): Promise<Work<RunState | undefined>> {
  const record = recordOf(stored);
  const [start] = await Promise.all([record && findStart?.(record), loadModifiers(stored.setup.mods)]);
  return (function* () {
    if (!record) return undefined;
    const game = yield* playThrough(record, undefined, start);
    const agrees =
      game.steps === stored.steps &&
      game.snakes[0]!.score === stored.score &&
      (stored.timeMs === undefined || stored.timeMs === winningTime(game));
    return agrees ? { record, game, stats: structuredClone(stored.facts) } : undefined;
  })();
}

/** Verifies a run from a backup. No score or time is trusted from outside: the rules play it again. */
export async function replays(
  run: PagedRun,
  hasRightKey: boolean,
  endsRightly = (_game: Game, _record: RunRecord) => true,
): Promise<Work<boolean>> {
  const work = await restore(run);
  return (function* () {
    const state = yield* work;
    return hasRightKey && !!state && endsRightly(state.game, state.record);
  })();
}
