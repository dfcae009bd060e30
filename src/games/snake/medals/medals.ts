/** The scores that earn medals. A medal is worked out from a best score, so raising any of these would take some back. */
import type { ModifierName } from '../modifiers/table.ts';
import type { Choice } from '../setups/choice.ts';
import table from './table.json' with { type: 'json' };

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];
export type Targets = Readonly<Record<Medal, number>>;

/** A good player's mean score on the standard board: plain, and with each modifier or maze alone. */
const MEAN_SCORES: Partial<Record<string, number>> = table;

/** A mix is harder than its parts. Fitted to the 51 days from 4 January 2027. */
const MIXING_TOLL = 0.87;

/** On the very hardest mixes, a few lucky foods must not earn gold. */
const LEAST_MEAN_SCORE = 8;

const targetsAround = (mean: number): Targets => ({
  bronze: Math.round(0.35 * mean),
  silver: Math.round(0.8 * mean),
  gold: Math.round(1.35 * mean),
});

/** Each part of a mix scales the plain score as it does alone, and each after the first takes a toll besides. */
export function meanScoreOf({ mods = [], maze }: Pick<Choice, 'mods' | 'maze'>): number {
  const parts = [...mods, ...(maze ? [maze] : [])];
  return parts.reduce(
    (mean, part, index) => ((mean * MEAN_SCORES[part]!) / table.plain) * (index > 0 ? MIXING_TOLL : 1),
    table.plain,
  );
}

export const targetsOf = (mix: Pick<Choice, 'mods' | 'maze'>) =>
  targetsAround(Math.max(LEAST_MEAN_SCORE, meanScoreOf(mix)));

/** A modifier that cannot be lost has none. */
export const masteryTargets = (name: ModifierName) =>
  name in table ? targetsOf({ mods: [name] }) : undefined;

export const medalFor = (targets: Targets | undefined, score = 0) =>
  targets && MEDALS.findLast((medal) => score >= targets[medal]);
