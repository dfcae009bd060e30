import type { ModifierName } from '../../modifiers/table.ts';
import { MODIFIERS, MODIFIER_NAMES, clashIn, inRunningOrder } from '../../rules/modifiers.ts';
import type { Draw } from '../../rules/random.ts';
import { MAZE_NAMES, type MazeName } from '../../setups/mazes.ts';

/** Two or three modifiers that go together and can be lost, and now and then a maze. */
export function surprise(draw: Draw): { mods: ModifierName[]; maze: MazeName | undefined } {
  const mods: ModifierName[] = [];
  for (let left = 2 + draw(2); left > 0; left--) {
    const open = MODIFIER_NAMES.filter(
      (name) => !MODIFIERS[name].cannotBeLost && !mods.includes(name) && !clashIn([...mods, name]),
    );
    mods.push(open[draw(open.length)]!);
  }
  return { mods: inRunningOrder(mods), maze: MAZE_NAMES[draw(3 * MAZE_NAMES.length)] };
}
