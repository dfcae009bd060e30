import { forwardOf } from '../rules/geometry.ts';
import type { Button } from '../rules/input.ts';
import type { Brawl, Hero } from '../rules/state.ts';
import type { Sight } from './sight.ts';

/** What a bot means to do with its thumbs. */
export interface Plan {
  readonly x?: number;
  readonly y?: number;
  readonly runs?: boolean;
  readonly press?: Button;
  readonly holdsAttack?: boolean;
  /** The foe that it strikes or seizes, and how soon, which would stop that foe's own attack. */
  readonly stops?: { readonly foe?: number; readonly ticks: number };
}

/** The moves that a bot allows itself. Tests take one away, to measure what it is worth. */
export interface Repertoire {
  readonly jumps: boolean;
  readonly throws: boolean;
}

/** A bot knows its own hero as it is, and all else as it was seen. */
export interface Situation extends Sight, Repertoire {
  readonly hero: Hero;
  readonly camera: Brawl['camera'];
  readonly moves: Brawl['setup']['moves'][string];
  /** In the ticks that threats are timed by. */
  readonly now: number;
}

/** It fights from the edge of a foe's lane, where one step takes it out of line. */
const LANE_PX = 22;

export const toward = (gapPx: number, slackPx: number): number =>
  Math.abs(gapPx) > slackPx ? Math.sign(gapPx) : 0;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const isInLane = ({ hero }: Situation, { y }: Spot, lanePx = LANE_PX): boolean =>
  Math.abs(y - hero.y) <= lanePx;

export const sideOf = ({ hero }: Situation, { x }: Spot): number => Math.sign(x - hero.x) || forwardOf(hero);

/** Runs most of the way, and walks the rest. */
export function goTo(hero: Hero, { x, y }: Spot, slackPx: number): Plan {
  return {
    x: toward(x - hero.x, slackPx),
    y: toward(y - hero.y, LANE_PX),
    runs: Math.abs(x - hero.x) > slackPx + 90,
  };
}
