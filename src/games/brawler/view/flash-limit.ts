/** More than this in a second can bring on a seizure (WCAG 2.3.1). */
const MOST_FLASHES = 3;
const SECOND_TICKS = 60;

/** Lets through at most three flashes in any second. Those of one tick count as one. */
export class FlashLimit {
  private latestTicks: number[] = [];

  allows(tick: number): boolean {
    if (this.latestTicks.at(-1) === tick) return true;
    this.latestTicks = this.latestTicks.filter((then) => tick - then <= SECOND_TICKS);
    if (this.latestTicks.length === MOST_FLASHES) return false;
    this.latestTicks.push(tick);
    return true;
  }
}
