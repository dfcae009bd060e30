import { hitBoxOf, hurtBoxOf, overlap } from './boxes.ts';
import { damageOf } from './damage.ts';
import { isAttack } from './frames.ts';
import { forwardOf, sharesDepth } from './geometry.ts';
import { takeBlow } from './hit-reactions.ts';
import { breakJars } from './items.ts';
import type { Actor, Brawl } from './state.ts';

/** Lands the attacker's hit box on all that it newly touches. */
export function landBlows(brawl: Brawl, attacker: Actor): void {
  const { action: attack } = attacker;
  const hit = hitBoxOf(brawl, attacker);
  if (!hit || !isAttack(attack)) return;
  for (const victim of brawl.fighters) {
    if (victim.team === attacker.team || attacker.struck.includes(victim.id)) continue;
    const hurt = sharesDepth(attacker, victim) && hurtBoxOf(brawl, victim);
    if (!hurt || !overlap(hit, hurt)) continue;
    attacker.struck.push(victim.id);
    const at = {
      x: (Math.max(hit.left, hurt.left) + Math.min(hit.right, hurt.right)) / 2,
      y: victim.y,
      height: (Math.max(hit.bottom, hurt.bottom) + Math.min(hit.top, hurt.top)) / 2,
    };
    const from = Math.sign(attacker.x - victim.x) || -forwardOf(attacker);
    const damage = damageOf(brawl, attacker, attack);
    if (takeBlow(brawl, victim, { attack, damage, from, at })) attacker.hasLanded = true;
  }
  if (attacker.team === 'hero') breakJars(brawl, attacker, hit);
}
