import { listOf, oneOf, optionsIn, wholeNumber, writeOptions } from '../../../shell/links/options.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { LIMITS } from '../rules/setup.ts';
import { readMods } from '../setups/choice.ts';
import { MAZE_NAMES } from '../setups/mazes.ts';
import { readSize, writeSize } from '../setups/size-option.ts';
import { type DUEL_OPTIONS, SEAT_KINDS } from './feature.ts';
import { DEFAULT_DUEL, DUEL_RULES, type Duel, type DuelRules, SEAT_COUNT } from './rounds.ts';
import { checkVariety } from './variety.ts';
import { duelWords } from './words.ts';

export const DUEL_RULE_NAMES = Object.keys(DUEL_RULES) as DuelRules[];

export interface LinkedDuel extends Duel {
  readonly seed?: number;
}

export function readDuel(query: string): LinkedDuel {
  const read = optionsIn<(typeof DUEL_OPTIONS)[number]>(query);
  const seats = read('seats', listOf(oneOf(SEAT_KINDS))) ?? DEFAULT_DUEL.seats;
  if (seats.length < SEAT_COUNT.min || seats.length > SEAT_COUNT.max)
    throw new Refusal(duelWords.seatCount(SEAT_COUNT.min, SEAT_COUNT.max));
  const duel = {
    seats,
    rules: read('rules', oneOf(DUEL_RULE_NAMES)) ?? DEFAULT_DUEL.rules,
    size: read('size', readSize) ?? DEFAULT_DUEL.size,
    stepMs: read('step', wholeNumber(LIMITS.stepMs)) ?? DEFAULT_DUEL.stepMs,
    maze: read('maze', oneOf(MAZE_NAMES)),
    mods: read('mods', readMods),
    seed: read('seed', wholeNumber(LIMITS.seed)),
  };
  checkVariety(duel);
  return duel;
}

export function duelLink({ seats, rules, size, stepMs, maze, mods, seed }: LinkedDuel): string {
  return `#/duel?${writeOptions({ seats: seats.join(), rules, size: writeSize(size), step: stepMs, maze, mods: mods?.join() || undefined, seed })}`;
}
