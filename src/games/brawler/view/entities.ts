import type { Brawl, BrawlEvent, Fighter, Place, Thing } from '../rules/state.ts';
import { type Burst, BURSTS, SPARKS } from './bursts.ts';
import { EasedPlace } from './easing.ts';
import { FlashLimit } from './flash-limit.ts';

const FLASH_TICKS = 5;
const TICKS_BETWEEN_PUFFS = 9;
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
  flashTicks = 0;
  /** The bright arc of its latest swing. */
  showsTrail = true;
  readonly trailLimit = new FlashLimit();

  constructor(readonly subject: Fighter | Thing) {
    this.at = new EasedPlace(subject);
  }

  tick(): void {
    const { subject } = this;
    this.at.tick(subject);
    if (!('hp' in subject)) return;
    if (this.flashTicks > 0) this.flashTicks--;
    this.lingeringHp = Math.max(subject.hp, this.lingeringHp + (subject.hp - this.lingeringHp) * DRAIN);
    this.barHeight +=
      (BAR_HEIGHTS[subject.action === 'fall' ? 'fallen' : 'standing'] - this.barHeight) * SETTLE;
  }
}

/** The fighters and things on the field, back to front, and what flies from them. */
export class Cast {
  members: Member[] = [];
  private readonly known = new WeakMap<Fighter | Thing, Member>();
  /** One for the whole field, since a crowd flashes in one place. */
  private readonly impactLimit = new FlashLimit();

  constructor(
    private readonly brawl: Brawl,
    private readonly burst: (bursts: readonly Burst[], at: Place) => void,
  ) {
    this.tick([]);
  }

  tick(events: readonly BrawlEvent[]): void {
    const { things, fighters, hitStopTicks, tick, end } = this.brawl;
    // Reversed so that, at an equal depth, the hero is in front.
    this.members = [...things, ...fighters.toReversed()]
      .map((subject) => {
        const member = this.known.get(subject) ?? new Member(subject);
        this.known.set(subject, member);
        member.tick();
        return member;
      })
      .sort((a, b) => a.subject.y - b.subject.y);
    for (const event of events) this.show(event);
    if (end === 'cleared') this.burst(BURSTS.cleared, fighters[0]);
    if (hitStopTicks > 0) return;
    for (const fighter of fighters) {
      const { action, actionTicks } = fighter;
      if (action === 'super' && actionTicks === 0) this.burst(BURSTS.flourish, fighter);
      if ((action === 'run' || action === 'dash') && tick % TICKS_BETWEEN_PUFFS === 0)
        this.burst(BURSTS.ran, fighter);
    }
  }

  private show(event: BrawlEvent): void {
    const { tick } = this.brawl;
    if ('x' in event) {
      const name = event.type === 'hit' ? event.weight : event.type;
      const spark = SPARKS[name];
      if (spark && this.impactLimit.allows(tick)) {
        this.burst([spark], event);
        const victim = event.type === 'hit' && this.fighter(event.victim);
        if (victim) victim.flashTicks = FLASH_TICKS;
      }
      this.burst(BURSTS[name], event);
    } else if ('fighter' in event) {
      const member = this.fighter(event.fighter);
      if (member && event.type === 'swung') member.showsTrail = member.trailLimit.allows(tick);
      if (member && event.type === 'enraged') this.burst(BURSTS.enraged, member.subject);
    }
  }

  private fighter(id: number): Member | undefined {
    return this.members.find(({ subject }) => subject.id === id);
  }
}
