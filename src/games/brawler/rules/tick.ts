import { continueAction, lunge } from './actions.ts';
import { landBlows } from './blows.ts';
import { readInput } from './controls.ts';
import { dealTokens, endAttack, think } from './enemy-ai.ts';
import { isAttack } from './frames.ts';
import { keepGrip } from './grab.ts';
import { moveHazards } from './hazards.ts';
import { driveHero } from './hero.ts';
import { type Input, NO_INPUT } from './input.ts';
import { moveItems } from './items.ts';
import { watchLesson } from './lesson.ts';
import { keepInBounds } from './motion.ts';
import { checkFieldClear, followHeroes, removeBeaten, sendDueWaves } from './progress.ts';
import { tendFallen } from './rescue.ts';
import { ageCombo } from './score.ts';
import type { Brawl, BrawlEvent } from './state.ts';
import { takeBoon } from './survival.ts';

function play(brawl: Brawl, inputs: readonly Input[]): void {
  dealTokens(brawl);
  for (const actor of brawl.fighters) {
    const wasAttacking = isAttack(actor.action);
    const hero = brawl.heroes[actor.id];
    continueAction(brawl, actor);
    if (hero) driveHero(brawl, hero, inputs[hero.id] ?? NO_INPUT);
    else if (wasAttacking && !isAttack(actor.action)) endAttack(brawl, actor);
    else think(brawl, actor);
    lunge(brawl, actor);
    keepInBounds(brawl, actor);
  }
  // The heroes are first, and so win a tie.
  for (const actor of brawl.fighters) landBlows(brawl, actor);
  moveItems(brawl);
  moveHazards(brawl);
  for (const hero of brawl.heroes) {
    keepGrip(brawl, hero);
    tendFallen(brawl, hero);
  }
  if (brawl.end) return;
  watchLesson(brawl);
  ageCombo(brawl);
  removeBeaten(brawl);
  sendDueWaves(brawl);
  followHeroes(brawl);
  checkFieldClear(brawl);
}

/** Plays a sixtieth of a second with one input for each hero, changing `brawl`. */
export function tick(brawl: Brawl, ...inputs: readonly Input[]): readonly BrawlEvent[] {
  brawl.events = [];
  if (brawl.end) return brawl.events;
  brawl.tick++;
  brawl.tally.ticks++;
  for (const hero of brawl.heroes) {
    const input = inputs[hero.id] ?? NO_INPUT;
    readInput(hero, input, brawl.tick);
    if (input.boon !== undefined) takeBoon(brawl, input.boon);
  }
  if (brawl.hitStopTicks > 0) brawl.hitStopTicks--;
  else play(brawl, inputs);
  return brawl.events;
}
