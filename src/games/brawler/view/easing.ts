import type { Place } from '../rules/state.ts';

/** Anything that moves further in one tick was put there, and should not be seen to slide. */
const LEAP = 100;

const ease = (from: number, to: number, fraction: number) =>
  Math.abs(to - from) > LEAP ? to : from + (to - from) * fraction;

/** A place as it was on the last two ticks, and as it is shown between them. */
export class EasedPlace implements Place {
  x = 0;
  y = 0;
  height = 0;
  private before: Place;
  private latest: Place;

  constructor({ x, y, height }: Place) {
    this.before = { x, y, height };
    this.latest = { x, y, height };
  }

  tick({ x, y, height }: Place): void {
    this.before = this.latest;
    this.latest = { x, y, height };
  }

  ease(fraction: number): void {
    this.x = ease(this.before.x, this.latest.x, fraction);
    this.y = ease(this.before.y, this.latest.y, fraction);
    this.height = ease(this.before.height, this.latest.height, fraction);
  }
}

export const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
