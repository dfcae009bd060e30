import type { Brawl, BrawlEvent, Fighter, Place, Item } from '../rules/state.ts';
import { type Burst, BURSTS, SPARKS } from './bursts.ts';
import { EasedPlace } from './easing.ts';

const FLASH_TICKS = 5;
const TICKS_BETWEEN_PUFFS = 9;
/** The shares of their gaps that a bar's pale end, and its height, close in a tick. */
const DRAIN = 0.07;
const SETTLE = 0.15;
const BAR_HEIGHTS = { standing: 120, fallen: 76 };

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

/** What the view remembers of one fighter or item. */
export class Entity {
  readonly at: EasedPlace;
  /** Follows its health down slowly, for the pale end of its bar. */
  lingeringHp = 0;
  barHeight = BAR_HEIGHTS.standing;
  flashTicks = 0;
  /** The bright arc of its latest swing. */
  showsTrail = true;
  readonly trailLimit = new FlashLimit();
  readonly subject: Fighter | Item;

  constructor(subject: Fighter | Item) {
    this.subject = subject;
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

/** The fighters and items on the field, back to front, and the effects that they set off. */
export class Entities {
  all: Entity[] = [];
  private readonly known = new WeakMap<Fighter | Item, Entity>();
  /** One for the whole field, since a crowd flashes in one place. */
  private readonly impactLimit = new FlashLimit();
  private readonly brawl: Brawl;
  private readonly burst: (bursts: readonly Burst[], at: Place) => void;

  constructor(brawl: Brawl, burst: (bursts: readonly Burst[], at: Place) => void) {
    this.brawl = brawl;
    this.burst = burst;
    this.tick([]);
  }

  tick(events: readonly BrawlEvent[]): void {
    const { items, fighters, hitStopTicks, tick, end } = this.brawl;
    // Reversed so that, at an equal depth, the hero is in front.
    this.all = [...items, ...fighters.toReversed()]
      .map((subject) => {
        const entity = this.known.get(subject) ?? new Entity(subject);
        this.known.set(subject, entity);
        entity.tick();
        return entity;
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
      const entity = this.fighter(event.fighter);
      if (entity && event.type === 'swung') entity.showsTrail = entity.trailLimit.allows(tick);
      if (entity && event.type === 'enraged') this.burst(BURSTS.enraged, entity.subject);
    }
  }

  private fighter(id: number): Entity | undefined {
    return this.all.find(({ subject }) => subject.id === id);
  }
}
