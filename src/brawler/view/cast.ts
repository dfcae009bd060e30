import type { Brawl, Fighter, Thing } from '../rules/state.ts';
import { EasedPlace } from './easing.ts';

const FLASH_TICKS = 5;
/** Keeps each fighter under three flashes a second. */
const TICKS_BETWEEN_FLASHES = 21;
/** The shares of their gaps that a bar's pale end, and its height, close in a tick. */
const DRAIN = 0.07;
const SETTLE = 0.15;
const BAR_HEIGHTS = { standing: 120, fallen: 76 };

/** What the view remembers of one fighter or thing. */
export class Member {
  readonly at: EasedPlace;
  /** Trails its health. */
  lingeringHp = 0;
  barHeight = BAR_HEIGHTS.standing;
  beganSuper = false;
  private wasInSuper = false;
  private ticksSinceFlash = Infinity;

  constructor(readonly subject: Fighter | Thing) {
    this.at = new EasedPlace(subject);
  }

  get isFlashing(): boolean {
    return this.ticksSinceFlash < FLASH_TICKS;
  }

  /** Returns false if it flashed too lately to flash again. */
  flash(): boolean {
    if (this.ticksSinceFlash < TICKS_BETWEEN_FLASHES) return false;
    this.ticksSinceFlash = 0;
    return true;
  }

  tick(): void {
    const { subject } = this;
    this.at.tick(subject);
    this.ticksSinceFlash++;
    if (!('hp' in subject)) return;
    this.lingeringHp = Math.max(subject.hp, this.lingeringHp + (subject.hp - this.lingeringHp) * DRAIN);
    this.barHeight +=
      (BAR_HEIGHTS[subject.action === 'fall' ? 'fallen' : 'standing'] - this.barHeight) * SETTLE;
    const isInSuper = subject.action === 'super';
    this.beganSuper = isInSuper && !this.wasInSuper;
    this.wasInSuper = isInSuper;
  }
}

/** The fighters and things on the field, back to front. */
export class Cast {
  members: Member[] = [];
  private readonly known = new WeakMap<Fighter | Thing, Member>();

  constructor(private readonly brawl: Brawl) {
    this.tick();
  }

  tick(): void {
    // Reversed so that, at an equal depth, the hero is in front.
    this.members = [...this.brawl.things, ...this.brawl.fighters.toReversed()]
      .map((subject) => {
        const member = this.known.get(subject) ?? new Member(subject);
        this.known.set(subject, member);
        member.tick();
        return member;
      })
      .toSorted((a, b) => a.subject.y - b.subject.y);
  }

  fighter(id: number): Member | undefined {
    return this.members.find(({ subject }) => 'hp' in subject && subject.id === id);
  }
}
