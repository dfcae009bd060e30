/** Turns as bytes: each is a varint of the steps since the one before, its seat and its direction. */
import { turned } from '../rules/grid.ts';
import { directionOfTurn, packTurn, seatOfTurn, stepOfTurn } from '../rules/record.ts';

const MORE = 128;

export function writeTurns(turns: readonly number[], seats: number): Uint8Array {
  const bytes: number[] = [];
  let step = 0;
  for (const turn of turns) {
    let value = ((stepOfTurn(turn) - step) * seats + seatOfTurn(turn)) * 4 + directionOfTurn(turn);
    step = stepOfTurn(turn);
    for (; value >= MORE; value = Math.floor(value / MORE)) bytes.push(MORE + (value % MORE));
    bytes.push(value);
  }
  return Uint8Array.from(bytes);
}

/** Gives nothing unless the bytes are whole turns, all made within this many steps. */
export function readTurns(bytes: Uint8Array, seats: number, steps: number): number[] | undefined {
  const turns: number[] = [];
  let [step, value, place] = [0, 0, 1];
  for (const byte of bytes) {
    value += (byte % MORE) * place;
    place *= MORE;
    if (byte >= MORE) continue;
    const slot = Math.floor(value / 4);
    step += Math.floor(slot / seats);
    if (!(step < steps)) return undefined;
    turns.push(packTurn(step, slot % seats, turned(value % 4, 0)));
    [value, place] = [0, 1];
  }
  return place === 1 ? turns : undefined;
}
