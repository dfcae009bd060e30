/** Changes to a puzzle's setup. Each keeps its items in reading order, and its modifiers those that they need. */
import type { ModifierName } from '../../modifiers/table.ts';
import type { Item } from '../../rules/game.ts';
import type { Cell } from '../../rules/grid.ts';
import { ALL_MODIFIER_NAMES, MODIFIERS, clashesIn } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Rule, placedSetup } from '../../setups/picture.ts';

export const PUZZLE_MODIFIERS = ALL_MODIFIER_NAMES.filter((name) => MODIFIERS[name].places);

/** The author picks these. The other modifiers come and go with their items. */
export const RULES: readonly Rule[] = ['gravity', 'flip', 'mirror', 'wrap'];

export const rulesIn = (mods: readonly ModifierName[]) => RULES.filter((rule) => mods.includes(rule));

/** A wall gives way to an item. */
export function withItems({ width, height, starts, walls, mods }: Setup, items: readonly Item[]): Setup {
  return placedSetup({
    width,
    height,
    starts,
    walls: walls.filter((wall) => !items.some(({ cell }) => cell === wall)),
    mods: rulesIn(mods),
    placed: items.toSorted((a, b) => a.cell - b.cell),
  });
}

export function removeItems(setup: Setup, cells: readonly Cell[]): Setup {
  const kept = setup.placed?.filter(({ cell }) => !cells.includes(cell));
  return kept ? withItems(setup, kept) : setup;
}

/** A rule that is picked drops one that it clashes with, and a rule that is dropped takes its items along. */
export function withRule(setup: Setup, rule: Rule, isOn: boolean): Setup {
  const others = rulesIn(setup.mods).filter((each) => each !== rule);
  const picked = isOn ? [...others, rule] : others;
  const mods = picked.filter((each) => each === rule || !clashesIn(picked).flat().includes(each));
  const lostKinds = RULES.flatMap((each) => (mods.includes(each) ? [] : MODIFIERS[each].places!));
  const items = setup.placed!.filter(({ kind }) => !lostKinds.includes(kind));
  return withItems({ ...setup, mods }, items);
}
