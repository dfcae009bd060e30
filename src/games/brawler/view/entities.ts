import { clamp } from '../rules/geometry.ts';
import { FALL_FRAME } from '../rules/knock-down.ts';
import type { Actor, Brawl, Hazard, Item } from '../rules/state.ts';
import { EasedPlace } from './easing.ts';
import { FlashLimit } from './flash-limit.ts';
import { heightOf } from './puppets/figure.ts';

/** The shares of their gaps that a bar's pale end, and the marks over a head, close in a tick. */
const DRAIN = 0.07;
const SETTLE = 0.15;
const FALLEN_SHARE = 0.55;
/** Degrees in a tick. A thrown body spins, and a juggled one rocks back a little further with each blow. */
const TUMBLE = { thrown: -21, juggled: -3.5, hoisted: -85 };
const HOISTED_HEIGHT = 60;

type Subject = Actor | Item | Hazard;

/** What the view remembers of one fighter, item or hazard. */
export class Entity {
  readonly at: EasedPlace;
  /** Follows its health down slowly, for the pale end of its bar. */
  lingeringHp = 0;
  /** From its feet to the top of its headgear. It sinks when it falls. */
  crown: number;
  flashTicks = 0;
  /** The way that the latest blow drove it, for as long as that blow's hit-stop lasts. */
  recoil = 0;
  /** Degrees by which it is turned over in the air. */
  tumble = 0;
  /** A thrown body comes down harder than any other. */
  wasThrown = false;
  /** The bright arc of its latest swing. */
  showsTrail = true;
  readonly trailLimit = new FlashLimit();
  readonly subject: Subject;
  private readonly height: number;
  private isThrown = false;

  constructor(subject: Subject) {
    this.subject = subject;
    this.at = new EasedPlace(subject);
    this.crown = this.height = 'hp' in subject ? heightOf(subject.kind) : 0;
  }

  tick(isStopped: boolean): void {
    const { subject } = this;
    this.at.tick(subject);
    if (!('hp' in subject)) return;
    if (this.flashTicks > 0) this.flashTicks--;
    if (!isStopped) this.recoil = 0;
    this.lingeringHp = Math.max(subject.hp, this.lingeringHp + (subject.hp - this.lingeringHp) * DRAIN);
    const isFallen =
      subject.action === 'down' || (subject.action === 'fall' && subject.frame !== FALL_FRAME.arc);
    this.crown += (this.height * (isFallen ? FALLEN_SHARE : 1) - this.crown) * SETTLE;
    [this.wasThrown, this.isThrown] = [this.isThrown, subject.thrownBy !== null];
    this.tumble = tumbleOf(subject);
  }
}

function tumbleOf({ action, frame, frameTicks, height, thrownBy, juggles }: Actor): number {
  if (action === 'held') return TUMBLE.hoisted * clamp(height / HOISTED_HEIGHT, 0, 1);
  if (action !== 'fall' || frame !== FALL_FRAME.arc) return 0;
  if (thrownBy !== null) return TUMBLE.thrown * frameTicks;
  return juggles > 0 ? Math.max(-50, TUMBLE.juggled * frameTicks) + (juggles % 2 ? 24 : -12) : 0;
}

/** The fighters, items and hazards on the field, back to front. */
export class Entities {
  all: Entity[] = [];
  private readonly known = new WeakMap<Subject, Entity>();
  private readonly brawl: Brawl;

  constructor(brawl: Brawl) {
    this.brawl = brawl;
    this.tick();
  }

  tick(): void {
    const { hazards, items, fighters, hitStopTicks } = this.brawl;
    // Reversed so that, at an equal depth, player one is in front.
    this.all = [...hazards, ...items, ...fighters.toReversed()]
      .map((subject) => {
        const entity = this.known.get(subject) ?? new Entity(subject);
        this.known.set(subject, entity);
        entity.tick(hitStopTicks > 0);
        return entity;
      })
      .sort((a, b) => a.subject.y - b.subject.y);
  }

  withId(id: number): Entity | undefined {
    return this.all.find(({ subject }) => subject.id === id);
  }
}
