import type { Game, GameEvent, Turns } from './game.ts';
import { type Direction, turned } from './grid.ts';
import type { Setup } from './setup.ts';
import { step } from './step.ts';

/** A whole run: the rules turn it back into every state that the player saw. */
export interface RunRecord {
  readonly setup: Setup;
  /** In order. Each packs the step before which it was made, a seat and a direction. */
  readonly turns: number[];
  steps: number;
}

export const packTurn = (atStep: number, seat: number, direction: Direction) =>
  atStep * 16 + seat * 4 + direction;
export const stepOfTurn = (turn: number) => Math.floor(turn / 16);
export const seatOfTurn = (turn: number) => (turn >> 2) & 3;
export const directionOfTurn = (turn: number) => turned(turn, 0);

export const emptyRecord = (setup: Setup): RunRecord => ({ setup, turns: [], steps: 0 });

export function recordStep(record: RunRecord, turns: Turns): void {
  turns.forEach((turn, seat) => {
    if (turn !== undefined) record.turns.push(packTurn(record.steps, seat, turn));
  });
  record.steps++;
}

/** How many of the record's turns were made before this step. */
export function turnsBefore({ turns }: RunRecord, atStep: number): number {
  let low = 0;
  for (let high = turns.length; low < high;) {
    const middle = (low + high) >> 1;
    if (stepOfTurn(turns[middle]!) < atStep) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Plays a game of this record on to `untilStep`, or to its end if that comes first. */
export function replay(
  record: RunRecord,
  game: Game,
  untilStep = record.steps,
  onStep?: (events: readonly GameEvent[]) => void,
): Game {
  const turns: (Direction | undefined)[] = game.snakes.map(() => undefined);
  const lastStep = Math.min(untilStep, record.steps);
  let next = turnsBefore(record, game.steps);
  while (game.steps < lastStep && !game.end) {
    for (let seat = 0; seat < turns.length; seat++) turns[seat] = undefined;
    for (; next < record.turns.length && stepOfTurn(record.turns[next]!) === game.steps; next++) {
      turns[seatOfTurn(record.turns[next]!)] = directionOfTurn(record.turns[next]!);
    }
    const events = step(game, turns);
    onStep?.(events);
  }
  return game;
}

/** The record as it stood after this many steps. */
export function recordUntil(record: RunRecord, steps: number): RunRecord {
  return { setup: record.setup, turns: record.turns.slice(0, turnsBefore(record, steps)), steps };
}
