export type Button = 'up' | 'down' | 'left' | 'right' | 'attack' | 'jump' | 'skill' | 'super';

/** All that one player does in one tick. */
export interface Input {
  /** The direction held, each from -1 to 1, with y toward the viewer. */
  readonly x: number;
  readonly y: number;
  /** A stick is pushed far. A double tap is seen by the rules, in `pressed`. */
  readonly runs: boolean;
  /** Gone down since the last tick, in order. A stick presses no directions. */
  readonly pressed: readonly Button[];
  /** Attack is still down, which draws a bow. */
  readonly holdsAttack?: boolean;
  /** Takes the boon at this index of those on offer. */
  readonly boon?: number;
}

export const NO_INPUT: Input = { x: 0, y: 0, runs: false, pressed: [] };
