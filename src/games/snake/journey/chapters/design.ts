import { MEAL_KINDS } from '../../rules/food.ts';
import type { Item } from '../../rules/game.ts';
import { inRunningOrder } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { rowsOf, setupOfRows } from '../../setups/picture.ts';
import { journeyLevelWords } from './words.ts';

/** A level as it is written in a chapter's file. */
export interface Design extends Pick<Level, 'starSteps'> {
  readonly id: keyof typeof journeyLevelWords;
  /** Its problem, in one sentence. Players are shown only the hint in `words.ts`. */
  readonly idea: string;
  /** What the picture does not show. A picture with no items needs a `goal`, and its food comes from `seed`. */
  readonly setup: Pick<Setup, 'stepMs'> & Partial<Pick<Setup, 'mods' | 'goal' | 'seed' | 'foods' | 'rival'>>;
  /** In the signs of `setups/picture.ts`. */
  readonly picture: string;
}

const mealsAmong = (items: readonly Item[]) =>
  new Set(
    items.flatMap((item) =>
      MEAL_KINDS.some((kind) => kind === item.kind) && 'serving' in item ? [item.serving] : [],
    ),
  ).size;

function setupOf({ picture, setup: { mods = [], ...rules } }: Design): Setup {
  const { placed = [], ...drawn } = setupOfRows(rowsOf(picture));
  if (placed.length === 0) return { ...drawn, ...rules, mods: inRunningOrder(mods) };
  const itemMods = drawn.mods.map((name) => (name === 'placed' ? 'course' : name));
  return {
    ...drawn,
    placed,
    goal: mealsAmong(placed),
    ...rules,
    mods: inRunningOrder([...itemMods, ...mods]),
  };
}

/** Its picture is read when its setup is first asked for, since the menu and the map need only the rest. */
export function levelOf(design: Design): Level {
  let setup: Setup | undefined;
  return {
    name: journeyLevelWords[design.id].name,
    starSteps: design.starSteps,
    get setup() {
      return (setup ??= setupOf(design));
    },
  };
}
