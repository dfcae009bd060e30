import { type Checkpoint, LIVES, lockWavesOf } from './checkpoint.ts';
import { freshControls } from './controls.ts';
import { FULL_SPIRIT } from './damage.ts';
import { begin } from './frames.ts';
import { clamp } from './geometry.ts';
import { copyTally, freshTally } from './grade.ts';
import { lessonFor } from './lesson.ts';
import { cameraXFor } from './progress.ts';
import { randomStateFrom } from './random.ts';
import type { Setup, Stats } from './setup.ts';
import { actorOf } from './spawn.ts';
import type { Brawl, Hero, Item } from './state.ts';

/** Where the partner starts, from player one. */
const PARTNER_PX = { x: -70, y: 60 } as const;

/** Where play goes on from a lock. One that the stage does not have is taken as its last. */
function resumePointOf({ stage, heroes }: Setup, wanted: number) {
  if (stage.isSurvival) return { lock: wanted, waves: Math.max(0, wanted - 1), x: stage.start.x };
  const locks = lockWavesOf(stage);
  const lock = clamp(wanted, 0, locks.length);
  const waves = locks[lock - 1] ?? 0;
  const leadPx = heroes.length > 1 ? -PARTNER_PX.x / 2 : 0;
  return { lock, waves, x: lock > 0 ? stage.waves[waves]!.triggerX! + 1 + leadPx : stage.start.x };
}

export function startBrawl(setup: Setup, from?: Checkpoint): Brawl {
  const { stage } = setup;
  const { lock, waves, x } = resumePointOf(setup, from?.lock ?? 0);
  const heroOf = (stats: Stats, id: number): Hero => ({
    ...actorOf(stats, id, 'hero', x + id * PARTNER_PX.x, stage.start.y + id * PARTNER_PX.y),
    hp: clamp(from?.heroes[id]?.hp ?? stats.hp, 1, stats.hp),
    spirit: stage.isLesson ? FULL_SPIRIT : clamp(from?.heroes[id]?.spirit ?? FULL_SPIRIT / 2, 0, FULL_SPIRIT),
    controls: freshControls(),
    holding: null,
    pushTicks: 0,
    downTicks: 0,
    raisedTicks: 0,
  });
  const [first, ...partners] = setup.heroes;
  const heroes = [heroOf(first, 0), ...partners.map((stats) => heroOf(stats, 1))] as const;
  const onFloor = { kind: 'jar', facing: 'right', height: 0 } as const;
  const items = stage.jars.map((jar, index): Item => ({ id: heroes.length + index, ...onFloor, ...jar }));
  const brawl: Brawl = {
    stage: stage.name,
    mapWidth: stage.width,
    tick: from?.ticks ?? 0,
    hitStopTicks: 0,
    camera: { x: cameraXFor(x, stage.width), locked: stage.isSurvival ?? false },
    heroes,
    fighters: [...heroes],
    items,
    hazards: [],
    lives: stage.isSurvival ? Math.max(1, from?.lives ?? 1) : clamp(from?.lives ?? LIVES, 1, LIVES),
    score: from?.score ?? 0,
    combo: 0,
    showsGo: false,
    tally: from ? copyTally(from.tally) : freshTally(),
    survival: stage.isSurvival ? { wave: waves + 1, boons: [...(from?.boons ?? [])], offer: [] } : null,
    lesson: stage.isLesson ? lessonFor(first) : null,
    end: null,
    events: [],
    setup,
    waves,
    waveTicks: 0,
    hazardPlan: null,
    lock,
    comboTicks: 0,
    clearTicks: 0,
    nextId: heroes.length + items.length,
    randomState: randomStateFrom(setup.seed),
  };
  for (const hero of heroes) begin(brawl, hero, 'stand');
  return brawl;
}
