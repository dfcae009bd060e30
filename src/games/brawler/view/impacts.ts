import { forwardOf } from '../rules/geometry.ts';
import type { Brawl, BrawlEvent, Hazard, Place } from '../rules/state.ts';
import { type Burst, BURSTS, SPARKS } from './bursts.ts';
import type { Entities } from './entities.ts';
import { FlashLimit } from './flash-limit.ts';

const FLASH_TICKS = 5;
const TICKS_BETWEEN_PUFFS = { fighter: 9, hazard: 5 };
/** In view units. */
const SHAKES: Partial<Record<Happening, number>> = {
  light: 1.4,
  heavy: 3.6,
  super: 5.5,
  crashed: 5,
  rebounded: 2.5,
  pierced: 1.5,
};
/** How far ahead of its wielder a mallet comes down. */
const SLAM_REACH = 95;

type Happening = keyof typeof BURSTS;
type Burster = (bursts: readonly Burst[], at: Place, toward?: number) => void;

/** Turns what happened in a tick into bursts, flashes and a shake. */
export class Impacts {
  /** How far the picture is being thrown about. The view lets it die away. */
  shake = 0;
  /** One for the whole field, since a crowd flashes in one place. */
  private readonly flashLimit = new FlashLimit();
  private readonly brawl: Brawl;
  private readonly entities: Entities;
  private readonly burst: Burster;

  constructor(brawl: Brawl, entities: Entities, burst: Burster) {
    this.brawl = brawl;
    this.entities = entities;
    this.burst = burst;
  }

  tick(events: readonly BrawlEvent[]): void {
    const { fighters, hazards, hitStopTicks, tick, end } = this.brawl;
    for (const event of events) this.show(event);
    if (end === 'cleared') this.happen('cleared', fighters[0]);
    for (const { subject, wasThrown } of this.entities.all)
      if (wasThrown && subject.height === 0) this.happen('crashed', subject);
    if (hitStopTicks > 0) return;
    for (const fighter of fighters) {
      const { action, actionTicks } = fighter;
      if (action === 'super' && actionTicks === 0) this.happen('flourish', fighter);
      if ((action === 'run' || action === 'dash') && tick % TICKS_BETWEEN_PUFFS.fighter === 0)
        this.happen('ran', fighter);
    }
    for (const hazard of hazards)
      if (
        hazard.kind === 'rider' &&
        hazard.ticks > hazard.warningTicks &&
        tick % TICKS_BETWEEN_PUFFS.hazard === 0
      )
        this.happen('galloped', hazard);
  }

  private happen(name: Happening, at: Place, toward?: number): void {
    this.burst(BURSTS[name], at, toward);
    this.shake = Math.max(this.shake, SHAKES[name] ?? 0);
  }

  /** True if the spark was shown. */
  private spark(name: Happening, at: Place): boolean {
    const spark = SPARKS[name];
    if (!spark || !this.flashLimit.allows(this.brawl.tick)) return false;
    this.burst([spark], at);
    return true;
  }

  private show(event: BrawlEvent): void {
    if (event.type === 'hit') {
      const victim = this.entities.withId(event.victim);
      // A throw strikes nothing until the body lands.
      const isThrow = this.brawl.fighters.some(
        ({ id, thrownBy }) => id === event.victim && thrownBy !== null,
      );
      if (isThrow) return;
      const hasSparked = this.spark(event.weight, event);
      this.happen(event.weight, event, event.toward);
      if (!victim) return;
      victim.recoil = event.toward;
      if (hasSparked) victim.flashTicks = FLASH_TICKS;
    } else if ('x' in event) {
      this.spark(event.type, event);
      this.happen(event.type, event);
    } else if ('fighter' in event) {
      const entity = this.entities.withId(event.fighter);
      if (entity && event.type === 'swung') entity.showsTrail = entity.trailLimit.allows(this.brawl.tick);
      if (entity && event.type in BURSTS) this.happen(event.type as Happening, entity.subject);
    } else if (event.type === 'unleashed') this.showUnleashed(event.hazard);
  }

  private showUnleashed(hazard: Hazard): void {
    if (hazard.kind === 'stomp') this.happen('crashed', hazard);
    else if (hazard.kind === 'volley') this.happen('pierced', hazard);
    else if (hazard.kind === 'shockwave') {
      // A slam sends a wave each way, and only the one that goes ahead marks where it struck.
      const wielder = this.brawl.fighters.find(
        ({ x, facing, action }) =>
          action === 'bigAttack' && facing === hazard.facing && Math.abs(x - hazard.x) < 20,
      );
      if (wielder)
        this.happen('crashed', { x: wielder.x + SLAM_REACH * forwardOf(wielder), y: wielder.y, height: 0 });
    }
  }
}
