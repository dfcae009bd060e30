import { lockWavesOf } from './checkpoint.ts';
import { clamp, partyXOf, placeOf } from './geometry.ts';
import { isGone } from './knock-down.ts';
import { scoreVictory } from './score.ts';
import type { Wave } from './setup.ts';
import { sendFoes } from './spawn.ts';
import { VIEW, type Brawl } from './state.ts';

/** The camera closes this share of its gap in a tick, on top of the speed of a run. */
const EASE = { share: 0.07, leastPx: 6 } as const;
const VICTORY_TICKS = 45;

export const cameraXFor = (heroX: number, mapWidth: number): number =>
  clamp(heroX - VIEW.width / 2, 0, mapWidth - VIEW.width);

export function followHeroes(brawl: Brawl): void {
  const { camera, mapWidth } = brawl;
  const gapPx = cameraXFor(partyXOf(brawl), mapWidth) - camera.x;
  if (!camera.locked && gapPx > 0) camera.x += Math.min(gapPx, EASE.leastPx + gapPx * EASE.share);
}

export function removeBeaten(brawl: Brawl): void {
  for (const enemy of brawl.fighters.filter(isGone)) {
    brawl.events.push({ type: 'defeated', ...placeOf(enemy) });
    brawl.fighters.splice(brawl.fighters.indexOf(enemy), 1);
  }
}

export function sendWave(brawl: Brawl, { foes, reserves = [], hazards, locks }: Wave): void {
  sendFoes(brawl, brawl.heroes.length > 1 ? [...foes, ...reserves] : foes);
  brawl.waves++;
  brawl.waveTicks = 0;
  brawl.hazardPlan = hazards ?? null;
  brawl.camera.locked = locks;
}

const isClear = ({ fighters, heroes }: Brawl) => fighters.length === heroes.length;

/** Lets in the waves that are due. Those that follow one another make one lock, with one checkpoint. */
export function sendDueWaves(brawl: Brawl): void {
  const { camera, events } = brawl;
  const { stage } = brawl.setup;
  const wasLocked = camera.locked;
  if (wasLocked && isClear(brawl)) {
    camera.locked = stage.isSurvival ?? false;
    brawl.hazardPlan = null;
  }
  while (!camera.locked) {
    const wave = stage.waves[brawl.waves];
    if (!wave || partyXOf(brawl) <= (wave.triggerX ?? 0)) break;
    sendWave(brawl, wave);
    const lock = lockWavesOf(stage).indexOf(brawl.waves - 1) + 1;
    if (lock === 0) continue;
    brawl.lock = lock;
    events.push({ type: 'checkpoint' });
  }
  if (camera.locked && !wasLocked) events.push({ type: 'locked' });
  else if (wasLocked && !camera.locked) events.push({ type: 'unlocked' });
}

export function checkFieldClear(brawl: Brawl): void {
  const { stage } = brawl.setup;
  const hasMoreWaves = brawl.waves < stage.waves.length;
  brawl.clearTicks = isClear(brawl) ? brawl.clearTicks + 1 : 0;
  brawl.showsGo = isClear(brawl) && hasMoreWaves;
  if (isClear(brawl) && !hasMoreWaves) stage.whenClear(brawl);
}

export function winStage(brawl: Brawl): void {
  if (brawl.clearTicks < VICTORY_TICKS || brawl.heroes.some(({ hp }) => hp <= 0)) return;
  scoreVictory(brawl);
  brawl.end = 'cleared';
}
