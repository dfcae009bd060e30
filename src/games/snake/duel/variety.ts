/** The mazes and modifiers that a duel can have. */
import { Refusal } from '../../../shell/refusal.ts';
import type { ModifierName } from '../modifiers/table.ts';
import { MODIFIERS, MODIFIER_NAMES } from '../rules/modifiers.ts';
import { MAZE_NAMES, isMirrored } from '../setups/mazes.ts';
import { DUEL_RULES, type Duel } from './rounds.ts';
import { duelWords } from './words.ts';

const text = duelWords.refused;

/** Seats 2 and 3 start in the mirror, and must find the same walls there. */
export const mazesFor = ({ seats }: Duel) =>
  MAZE_NAMES.filter((name) => seats.length === 2 || isMirrored(name));

function obstacleTo(name: ModifierName, { rules }: Duel): keyof typeof text.causes | undefined {
  const { inDuels = 'unplayed' } = MODIFIERS[name];
  if (inDuels === 'withFood') return DUEL_RULES[rules].setup.foods > 0 ? undefined : 'noFood';
  return inDuels === 'any' ? undefined : inDuels;
}

export const modifiersFor = (duel: Duel) => MODIFIER_NAMES.filter((name) => !obstacleTo(name, duel));

export function checkVariety(duel: Duel): void {
  if (duel.maze && !mazesFor(duel).includes(duel.maze))
    throw new Refusal(text.maze(duel.maze, mazesFor(duel)));
  for (const name of duel.mods ?? []) {
    const obstacle = obstacleTo(name, duel);
    if (obstacle) throw new Refusal(text.modifier(name, text.causes[obstacle]));
  }
}

/** The duel without whatever its seats or rules do not allow. */
export const withFittingVariety = (duel: Duel): Duel => ({
  ...duel,
  maze: mazesFor(duel).find((name) => name === duel.maze),
  mods: modifiersFor(duel).filter((name) => duel.mods?.includes(name)),
});
