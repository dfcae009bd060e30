import { continueAction, lunge } from './actions.ts';
import { hitBoxOf, hurtBoxOf, overlap } from './boxes.ts';
import { readInput } from './controls.ts';
import { damageOf } from './damage.ts';
import { dealTokens, endAttack, think } from './enemy-ai.ts';
import { isAttack } from './frames.ts';
import { forwardOf, sharesDepth } from './geometry.ts';
import { driveHero } from './hero.ts';
import { takeBlow } from './hit-reactions.ts';
import type { Input } from './input.ts';
import { breakJars, moveItems } from './items.ts';
import { keepInBounds } from './motion.ts';
import { checkStageCleared, followHero, removeBeaten, spawnDueEnemies } from './progress.ts';
import { ageCombo } from './score.ts';
import type { Actor, Brawl, BrawlEvent } from './state.ts';

/** Lands the attacker's hit box on all that it newly touches. */
function landBlows(brawl: Brawl, attacker: Actor): void {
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

function play(brawl: Brawl, input: Input): void {
  dealTokens(brawl);
  for (const actor of brawl.fighters) {
    const wasAttacking = isAttack(actor.action);
    continueAction(brawl, actor);
    if (brawl.end) return;
    if (actor.team === 'hero') driveHero(brawl, input);
    else if (wasAttacking && !isAttack(actor.action)) endAttack(brawl, actor);
    else think(brawl, actor);
    lunge(brawl, actor);
    keepInBounds(brawl, actor);
  }
  // The hero is first, and so wins a tie.
  for (const actor of brawl.fighters) landBlows(brawl, actor);
  moveItems(brawl);
  ageCombo(brawl);
  removeBeaten(brawl);
  spawnDueEnemies(brawl);
  followHero(brawl);
  checkStageCleared(brawl);
}

/** Plays a sixtieth of a second, changing `brawl`. */
export function tick(brawl: Brawl, input: Input): readonly BrawlEvent[] {
  brawl.events = [];
  if (brawl.end) return brawl.events;
  brawl.tick++;
  readInput(brawl, input);
  if (brawl.hitStopTicks > 0) brawl.hitStopTicks--;
  else play(brawl, input);
  return brawl.events;
}
