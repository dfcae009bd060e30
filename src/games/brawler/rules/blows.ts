/** Finds whom a fighter's swing, or its thrown body, strikes. */
import { boonsOf } from './boons.ts';
import { hitBoxOf, placed, touchedBy } from './boxes.ts';
import { type BlowKind, damageOf } from './damage.ts';
import { frameOf, isAttack } from './frames.ts';
import { forwardOf } from './geometry.ts';
import { takeBlow } from './hit-reactions.ts';
import { breakJars } from './items.ts';
import type { Box } from './move.ts';
import { foesOf } from './spawn.ts';
import type { Actor, Brawl, Hero } from './state.ts';

/** Lying flat, with arms and legs out. */
const BODY = { box: { left: -40, right: 40, bottom: -20, top: 40 }, depthPx: 42 } as const;

function bowlOver(brawl: Brawl, body: Actor, by: Hero): void {
  const reach = { box: placed(BODY.box, body), place: body, depthPx: BODY.depthPx, struck: body.struck };
  const from = -Math.sign(body.drift.x);
  const others = foesOf(brawl).filter((foe) => foe !== body);
  for (const { victim, at } of touchedBy(brawl, reach, others))
    takeBlow(brawl, victim, { kind: 'body', damage: damageOf(brawl, 'body', by), from, at, by });
}

function swing(brawl: Brawl, attacker: Actor, kind: BlowKind, box: Box): void {
  const by = brawl.heroes[attacker.id];
  const reach = { box, place: attacker, depthPx: frameOf(brawl, attacker)?.depthPx, struck: attacker.struck };
  for (const { victim, at } of touchedBy(brawl, reach, by ? foesOf(brawl) : brawl.heroes)) {
    const from = Math.sign(attacker.x - victim.x) || -forwardOf(attacker);
    if (takeBlow(brawl, victim, { kind, damage: damageOf(brawl, kind, attacker), from, at, by }))
      attacker.hasLanded = true;
  }
  if (by) breakJars(brawl, by, box);
}

export function landBlows(brawl: Brawl, actor: Actor): void {
  const { action, thrownBy } = actor;
  const box = hitBoxOf(brawl, actor);
  if (thrownBy !== null) bowlOver(brawl, actor, brawl.heroes[thrownBy]!);
  else if (box && isAttack(action)) swing(brawl, actor, action, box);
  else if (action === 'roll')
    for (const { rollBox } of boonsOf(brawl))
      if (rollBox) swing(brawl, actor, 'roll', placed(rollBox, actor));
}
