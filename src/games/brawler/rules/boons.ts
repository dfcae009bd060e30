/** What Survival offers between waves. Each boon is a few hooks, and serves both heroes. */
import { addSpirit, type BlowKind, BLOWS, FULL_SPIRIT, heal } from './damage.ts';
import { begin } from './frames.ts';
import { sendShockwave } from './hazards.ts';
import { JUMP_RISE_PX } from './motion.ts';
import type { Box } from './move.ts';
import type { Stats } from './setup.ts';
import type { Actor, BoonName, Brawl, Hero } from './state.ts';

interface Boon {
  /** It can be taken more than once. */
  readonly repeats?: true;
  /** It is offered only if a hero has this talent. */
  readonly needs?: Stats['talent'];
  /** The share that it adds to the damage of a hero's blow. */
  readonly bonus?: (kind: BlowKind, hero: Hero, victim: Actor) => number;
  /** Where more arrows fly, in depth from the first. */
  readonly arrowLanesPx?: readonly number[];
  /** Gives a roll a hit box. */
  readonly rollBox?: Box;
  readonly onTaken?: (brawl: Brawl) => void;
  readonly onSwing?: (brawl: Brawl, hero: Hero) => void;
  readonly onBlow?: (brawl: Brawl, kind: BlowKind, hero: Hero, victim: Actor) => void;
  /** The hero has jumped over a log or a shockwave. */
  readonly onVault?: (brawl: Brawl, hero: Hero) => void;
}

const FEAST_HP = 4;
const JUGGLER_SPIRIT = 6;
const BULL_SAFE_TICKS = 30;
const doubledIf = (isDoubled: boolean) => Number(isDoubled);

export const BOONS: Readonly<Record<BoonName, Boon>> = {
  thunder: { onSwing: (brawl, hero) => hero.action === 'bigAttack' && sendShockwave(brawl, hero) },
  millstone: { bonus: (kind) => doubledIf(kind === 'throw' || kind === 'body') },
  feast: { onBlow: (_, kind, hero) => kind === 'throw' && heal(hero, FEAST_HP) },
  hawk: {
    onBlow(brawl, kind, hero) {
      if (kind !== 'jumpAttack' || hero.action !== 'jumpAttack') return;
      hero.rise = JUMP_RISE_PX * (hero.height < 90 ? 0.8 : 0.3);
      begin(brawl, hero, 'jump');
    },
  },
  bull: {
    bonus: (kind) => doubledIf(kind === 'dash'),
    onSwing(_, hero) {
      if (hero.action === 'dash') hero.safeTicks = Math.max(hero.safeTicks, BULL_SAFE_TICKS);
    },
  },
  juggler: {
    bonus: (_kind, _hero, victim) => doubledIf(victim.action === 'fall'),
    onBlow: (brawl, _, hero, victim) => victim.action === 'fall' && addSpirit(brawl, hero, JUGGLER_SPIRIT),
  },
  thrift: {
    onBlow: (brawl, kind, hero) =>
      kind === 'skill' && !hero.hasLanded && addSpirit(brawl, hero, Math.floor(BLOWS.skill.cost / 2)),
  },
  lastStand: { bonus: (_, hero) => doubledIf(hero.hp * 3 < hero.maxHp) },
  acrobat: { onVault: (brawl, hero) => addSpirit(brawl, hero, FULL_SPIRIT / 4) },
  fan: { needs: 'shoot', arrowLanesPx: [-55, 55] },
  bramble: { needs: 'roll', rollBox: { left: -25, right: 25, bottom: 0, top: 50 } },
  whetstone: { repeats: true, bonus: () => 0.15 },
  rations: { repeats: true, onTaken: ({ heroes }) => heroes.forEach((hero) => heal(hero, hero.maxHp)) },
  warDrum: {
    repeats: true,
    onTaken: (brawl) => brawl.heroes.forEach((hero) => addSpirit(brawl, hero, FULL_SPIRIT)),
  },
  secondWind: { onTaken: (brawl) => brawl.lives++ },
};

const NONE: readonly Boon[] = [];
export const boonsOf = ({ survival }: Brawl): readonly Boon[] =>
  survival?.boons.map((name) => BOONS[name]) ?? NONE;
