import type { Rule } from '../../setups/picture.ts';

/** A puzzle as it is drawn. The comment above each one gives its insight. */
export interface Design {
  /** The fewest moves. A test proves it. */
  readonly par: number;
  readonly rules?: readonly Rule[];
  /** In the signs of `setups/picture.ts`. */
  readonly picture: string;
}
