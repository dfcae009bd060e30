/** A run as it is stored, and as a backup carries it. */
import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import { whole } from '../../platform/schemas.ts';
import type { Work } from '../../platform/slices.ts';
import { idSchema, newId } from '../../shell/saves/version.ts';
import type { Take } from '../play/run.ts';
import { playThrough } from '../play/timeline.ts';
import type { Game } from '../rules/game.ts';
import { loadModifiers } from '../rules/modifiers/index.ts';
import type { RunRecord } from '../rules/record.ts';
import { setupSchema } from './setup-schema.ts';
import { readTurns, writeTurns } from './turn-bytes.ts';

/** A run's turns are in pages of this many, so that saving it rewrites only the last. */
export const PAGE_TURNS = 1024;

export const timeSchema = whole({ max: 8e15 });
export const pageSchema = v.pipe(v.string(), v.base64());

export const summarySchema = v.object({
  id: idSchema,
  /** The link that plays it again. */
  link: v.pipe(v.string(), v.startsWith('#/')),
  at: timeSchema,
  setup: setupSchema,
  steps: whole(),
  facts: v.object({
    assisted: v.boolean(),
    rewound: v.boolean(),
    elapsedMs: timeSchema,
    splitsMs: v.array(timeSchema),
  }),
  /** For lists. Opening the run, or importing it, works this out afresh. */
  score: whole(),
});
export const keptRunSchema = v.object({ ...summarySchema.entries, pages: v.array(pageSchema) });

export type Summary = v.InferOutput<typeof summarySchema>;
export type KeptRun = v.InferOutput<typeof keptRunSchema>;

export const newestFirst = <T extends Summary>(runs: Iterable<T>) =>
  [...runs].toSorted((a, b) => b.at - a.at);

export function summaryOf({ record, game, facts }: Take, link: string, id = newId()): Summary {
  const copy = { ...facts, elapsedMs: Math.round(facts.elapsedMs), splitsMs: [...facts.splitsMs] };
  return {
    id,
    link,
    at: Date.now(),
    setup: record.setup,
    steps: record.steps,
    facts: copy,
    score: game.snakes[0]!.score,
  };
}

export function pagesOf({ turns }: RunRecord, firstPage = 0): string[] {
  const pages: string[] = [];
  for (let from = firstPage * PAGE_TURNS; from < turns.length; from += PAGE_TURNS) {
    pages.push(uint8ArrayToBase64(writeTurns(turns.slice(from, from + PAGE_TURNS), 1)));
  }
  return pages;
}

export const keptRunOf = (take: Take, link: string): KeptRun => ({
  ...summaryOf(take, link),
  pages: pagesOf(take.record),
});

/** Gives nothing if the pages are damaged. */
export function recordOf({ setup, steps, pages }: KeptRun): RunRecord | undefined {
  const turns: number[] = [];
  for (const page of pages) {
    const more = readTurns(base64ToUint8Array(page), 1, steps);
    if (!more || more[0]! < turns.at(-1)!) return undefined;
    turns.push(...more);
  }
  return { setup, steps, turns };
}

/** Work that gives the run as the rules make it, or nothing if that is not what was kept. */
export async function restore(kept: KeptRun): Promise<Work<Take | undefined>> {
  await loadModifiers(kept.setup.mods);
  return (function* () {
    const record = recordOf(kept);
    if (!record) return undefined;
    const game = yield* playThrough(record);
    const agrees = game.steps === kept.steps && game.snakes[0]!.score === kept.score;
    return agrees ? { record, game, facts: kept.facts } : undefined;
  })();
}

/** A ledger's check of a run. No score is trusted from outside: the rules play it again. */
export async function replays(
  run: KeptRun,
  isFiledRightly: boolean,
  endsRightly = (_game: Game) => true,
): Promise<Work<boolean>> {
  const work = await restore(run);
  return (function* () {
    const take = yield* work;
    return isFiledRightly && !!take && endsRightly(take.game);
  })();
}
