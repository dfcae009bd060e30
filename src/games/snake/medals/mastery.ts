/** Mastery is played on the standard board: Classic, with one modifier and nothing else changed. */
import type { Transaction } from '../../../platform/transaction.ts';
import type { ModifierName } from '../modifiers/table.ts';
import { MODIFIER_NAMES } from '../rules/modifiers.ts';
import { type Setup, setupKey } from '../rules/setup.ts';
import { setupOf } from '../setups/choice.ts';
import { bests } from '../storage/records.ts';
import { masteryTargets } from './medals.ts';

const keyOf = (name: ModifierName) => setupKey(setupOf({ preset: 'classic', mods: [name] }, 0));

export function masteryTargetsOf(setup: Setup) {
  const [name] = setup.mods;
  return name && setupKey(setup) === keyOf(name) ? masteryTargets(name) : undefined;
}

export async function readMasteryScores(store: Transaction): Promise<Map<ModifierName, number>> {
  const scoreOf = async (name: ModifierName) =>
    [name, (await store.get(bests, keyOf(name)))?.run.score ?? 0] as const;
  return new Map((await Promise.all(MODIFIER_NAMES.map(scoreOf))).filter(([, score]) => score > 0));
}
