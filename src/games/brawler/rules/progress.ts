import { resumePlaceOf } from './checkpoint.ts';
import { clamp, placeOf } from './geometry.ts';
import { isGone } from './knock-down.ts';
import { scoreVictory } from './score.ts';
import { spawnEnemy } from './spawn.ts';
import { VIEW, type Brawl } from './state.ts';

/** The camera closes this share of its gap in a tick, on top of the speed of a run. */
const EASE = { share: 0.07, leastPx: 5 } as const;
const VICTORY_TICKS = 45;

export const cameraXFor = (heroX: number, mapWidth: number): number =>
  clamp(heroX - VIEW.width / 2, 0, mapWidth - VIEW.width);

export function followHero({ camera, fighters: [hero], mapWidth }: Brawl): void {
  const gapPx = cameraXFor(hero.x, mapWidth) - camera.x;
  if (!camera.locked && gapPx > 0) camera.x += Math.min(gapPx, EASE.leastPx + gapPx * EASE.share);
}

export function removeBeaten(brawl: Brawl): void {
  for (const enemy of brawl.fighters.filter(isGone)) {
    brawl.events.push({ type: 'defeated', ...placeOf(enemy) });
    brawl.fighters.splice(brawl.fighters.indexOf(enemy), 1);
  }
}

/** Lets in the entries that are due. Waves that follow one another make one lock, with one checkpoint. */
export function spawnDueEnemies(brawl: Brawl): void {
  const { camera, fighters, events } = brawl;
  const { stage } = brawl.setup;
  const wasLocked = camera.locked;
  if (fighters.length === 1) camera.locked = false;
  while (!camera.locked) {
    const entry = stage.queue[brawl.place];
    if (!entry || fighters[0].x <= entry.triggerX) break;
    brawl.place++;
    spawnEnemy(brawl, entry.stats, entry.x, entry.y);
    camera.locked = entry.locks;
  }
  if (camera.locked && !wasLocked) {
    brawl.savedPlace = resumePlaceOf(stage, brawl.place - 1);
    events.push({ type: 'locked' }, { type: 'checkpoint' });
  } else if (wasLocked && !camera.locked) events.push({ type: 'unlocked' });
}

export function checkStageCleared(brawl: Brawl): void {
  const isClear = brawl.fighters.length === 1;
  const isLast = brawl.place >= brawl.setup.stage.queue.length;
  brawl.showsGo = isClear && !isLast;
  if (!isClear || !isLast || brawl.fighters[0].hp <= 0 || ++brawl.victoryTicks < VICTORY_TICKS) return;
  scoreVictory(brawl);
  brawl.end = 'cleared';
}
