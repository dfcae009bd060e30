/** What things cost, where visiting one cell in a search costs 1. */
export const COSTS = {
  step: 12,
  stepEachModifier: 12,
  meal: 700,
  item: 4,
  copy: 100,
  /** So many of the board's cells add 1 to the cost of a copy. */
  cellsCopied: 64,
} as const;

/** The work left for this move. It is counted and never timed, so that play is the same on every device. */
export class Effort {
  left = 0;

  spend(work: number): void {
    this.left -= work;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }
}
