import { dayNumber } from '../../../platform/dates.ts';
import { targetsOf } from '../medals/medals.ts';
import type { ModifierName } from '../modifiers/table.ts';
import { clashIn, inRunningOrder } from '../rules/modifiers.ts';
import { randomStream } from '../rules/random.ts';
import type { Setup } from '../rules/setup.ts';
import { type Choice, setupOf } from '../setups/choice.ts';
import type { MazeName } from '../setups/mazes.ts';
/** The board of a date. Any change here changes days that have been played. */

/** Lists of their own, so that a new modifier or maze changes no day. */
const MODIFIERS: readonly ModifierName[] = [
  'wrap',
  'keys',
  'rush',
  'mirror',
  'poison',
  'statue',
  'flying',
  'portal',
  'dark',
  'crates',
  'bonus',
  'arrows',
  'flip',
  'mines',
  'shield',
  'walls',
  'lace',
];
const MAZES: readonly MazeName[] = ['pillars', 'courtyard', 'bamboo', 'terraces', 'pinwheel', 'temple'];

const BOARD = { preset: 'classic', size: { width: 16, height: 18 }, step: 160, length: 3, foods: 1 } as const;
const DAYS_PER_MAZE = 3;

export const dailyLink = (date: string) => `#/daily/${date}`;

const leadOf = (day: number) => MODIFIERS.at(day % MODIFIERS.length)!;

/** Each modifier leads a day in turn and sits out the days either side, so no mix comes twice running. */
export function dailyChoice(date: string): Choice & { mods: readonly ModifierName[]; seed: number } {
  const day = dayNumber(date);
  const draw = randomStream(day, 'daily', 0);
  const pick = <T>(list: readonly T[]) => list[draw(list.length)]!;
  const resting = [leadOf(day - 1), leadOf(day + 1)];
  const mods = [leadOf(day)];
  const suits = (name: ModifierName) => ![...mods, ...resting].includes(name) && !clashIn([...mods, name]);
  for (let more = 1 + draw(2); more > 0; more--) mods.push(pick(MODIFIERS.filter(suits)));
  const maze = draw(DAYS_PER_MAZE) === 0 ? pick(MAZES) : undefined;
  return { ...BOARD, mods: inRunningOrder(mods), maze, seed: draw(2 ** 32) };
}

export function dailySetup(date: string): Setup {
  const choice = dailyChoice(date);
  return setupOf(choice, choice.seed);
}

export const dailyTargets = (date: string) => targetsOf(dailyChoice(date));
