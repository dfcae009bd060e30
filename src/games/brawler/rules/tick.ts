import { continueAction, lunge } from './actions.ts';
import { landBlows } from './blows.ts';
import { readInput } from './controls.ts';
import { endAttack, think } from './enemy-ai.ts';
import { isAttack } from './frames.ts';
import { driveHero } from './hero.ts';
import type { Input } from './input.ts';
import { moveThings } from './items.ts';
import { keepInBounds } from './motion.ts';
import { followHero, judgeStage, removeBeaten, workQueue } from './progress.ts';
import { ageCombo } from './score.ts';
import type { Brawl, BrawlEvent } from './state.ts';
import { dealTokens } from './tokens.ts';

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
  moveThings(brawl);
  ageCombo(brawl);
  removeBeaten(brawl);
  workQueue(brawl);
  followHero(brawl);
  judgeStage(brawl);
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
