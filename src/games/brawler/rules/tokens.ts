import { isAttack, isFree } from './frames.ts';
import type { Actor, Brawl } from './state.ts';

/** One that has chased for this long lets another try. */
const PATIENCE_TICKS = 200;

function keepsToken(enemy: Actor): boolean {
  return isAttack(enemy.action) || (isFree(enemy) && enemy.intent.restTicks > -PATIENCE_TICKS);
}

/** Only the holder of a token may attack. A spare one goes to whoever has waited longest. */
export function dealTokens(brawl: Brawl): void {
  let spare = brawl.setup.challenge.tokens;
  let next: Actor | undefined;
  for (const enemy of brawl.fighters) {
    const { intent } = enemy;
    if (!enemy.troop.mind) continue;
    intent.restTicks--;
    if (intent.tactic && !keepsToken(enemy)) {
      intent.tactic = null;
      intent.restTicks = 0;
    } else if (intent.tactic) spare--;
    else if (enemy.hasEntered && isFree(enemy) && intent.restTicks < (next?.intent.restTicks ?? 0))
      next = enemy;
  }
  const tactics = next?.troop.mind?.tactics;
  if (spare <= 0 || !next || !tactics) return;
  next.intent.tactic = tactics[next.intent.attacksMade % tactics.length] ?? null;
  next.intent.restTicks = 0;
}
