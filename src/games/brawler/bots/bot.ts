/** A player made of code: the partner, and the tests' measure of the game. */
import type { Input } from '../rules/input.ts';
import { FALL_FRAME } from '../rules/knock-down.ts';
import type { Brawl, Hero } from '../rules/state.ts';
import { dodging } from './dodging.ts';
import { fighting } from './fighting.ts';
import { goTo, type Plan, type Repertoire, type Situation } from './plan.ts';
import { type Sight, sightOf } from './sight.ts';
import { strike } from './techniques.ts';

/** It must be asked once in each tick. */
export type Player = (brawl: Brawl) => Input;

/** A quarter of a second to react, fifteen decisions a second, and six presses. */
const REACTION_TICKS = 15;
const DECISION_TICKS = 4;
const PRESS_TICKS = 10;
/** Where a partner walks, from its leader. */
const ESCORT = { behindPx: 60, besidePx: 50 } as const;

export function playerOf(
  heroId: number,
  decide: (situation: Situation, brawl: Brawl) => Plan,
  { jumps = true, throws = true }: Partial<Repertoire> = {},
): Player {
  const glances: { sight: Sight; tick: number }[] = [];
  let now = 0;
  let plan: Plan = {};
  let ticksToPress = 0;
  let wasHolding = false;
  return (brawl) => {
    const { tick, camera } = brawl;
    if (tick % DECISION_TICKS === 0) glances.push({ sight: sightOf(brawl, now, REACTION_TICKS), tick });
    if (glances[0] && tick - glances[0].tick >= REACTION_TICKS) {
      const { foes, threats, items, showsGo } = glances.shift()!.sight;
      const hero = brawl.heroes[heroId]!;
      const moves = brawl.setup.moves[hero.kind]!;
      plan = decide({ foes, threats, items, showsGo, jumps, throws, hero, camera, moves, now }, brawl);
    }
    if (brawl.hitStopTicks === 0) now++;
    const { x = 0, y = 0, runs = false, holdsAttack = false } = plan;
    const press = holdsAttack && !wasHolding ? 'attack' : plan.press;
    // Jump is under another finger, and so need not wait.
    const presses = --ticksToPress <= 0 || press === 'jump';
    if (press && presses) [ticksToPress, plan] = [PRESS_TICKS, { ...plan, press: undefined }];
    wasHolding = holdsAttack && (wasHolding || presses);
    return { x, y, runs, holdsAttack: wasHolding, pressed: press && presses ? [press] : [] };
  };
}

function recovering({ hero }: Situation): Plan | undefined {
  if (hero.action !== 'fall') return undefined;
  return { press: hero.frame === FALL_FRAME.bounce ? 'jump' : undefined };
}

function foraging(situation: Situation, wants: (kind: 'food' | 'spirit') => boolean): Plan | undefined {
  const { hero, items } = situation;
  const item = items.find(({ kind, holds }) => wants(holds ?? (kind === 'food' ? 'food' : 'spirit')));
  if (!item) return undefined;
  return item.holds ? strike(situation, { x: item.x, y: item.y }, 'attack') : goTo(hero, item, 10);
}

/** Goes to a fallen partner, and stands still there unless a foe is upon it. */
function rescuing({ hero, foes }: Situation, other: Hero | undefined): Plan | undefined {
  if (other?.action !== 'down' || hero.action === 'grab') return undefined;
  const isHarried = foes.some(
    ({ x, y, isDown }) => !isDown && Math.abs(x - hero.x) < 70 && Math.abs(y - hero.y) < 25,
  );
  return isHarried
    ? undefined
    : { ...goTo(hero, other, 45), y: Math.abs(other.y - hero.y) > 30 ? Math.sign(other.y - hero.y) : 0 };
}

function escorting(hero: Hero, leader: Hero): Plan {
  const y = leader.y + (leader.y > 350 ? -ESCORT.besidePx : ESCORT.besidePx);
  const plan = goTo(hero, { x: leader.x - ESCORT.behindPx, y }, hero.action === 'stand' ? 45 : 8);
  return { ...plan, runs: plan.runs || (leader.action === 'run' && plan.x === 1) };
}

/** Player one: fights, breaks jars and follows the GO sign. */
export const leaderBot = (repertoire?: Partial<Repertoire>): Player =>
  playerOf(
    0,
    (situation, { heroes }) => {
      const plan = rescuing(situation, heroes[1]) ?? fighting(situation) ?? foraging(situation, () => true);
      return recovering(situation) ?? dodging(situation, plan ?? { x: situation.showsGo ? 1 : 0 });
    },
    repertoire,
  );

/** Player two: raises its leader, leaves the leader's foes and pickups alone where it can, and never leads on. */
export const partnerBot = (): Player =>
  playerOf(1, (situation, { heroes: [leader], lesson }) => {
    const { hero } = situation;
    const wants = (kind: 'food' | 'spirit') =>
      kind === 'food' ? hero.hp < 60 && hero.hp < leader.hp : leader.spirit > 90 && hero.spirit < 50;
    // In the yard, the sparring partners are for the one who is learning.
    const fight =
      lesson && hero.action !== 'grab' ? undefined : fighting(situation, leader.hp > 0 ? leader : undefined);
    const plan =
      rescuing(situation, leader) ?? fight ?? foraging(situation, wants) ?? escorting(hero, leader);
    return recovering(situation) ?? dodging(situation, plan);
  });
