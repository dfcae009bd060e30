import { LIVES, resumePlaceOf, type Checkpoint } from './checkpoint.ts';
import { freshControls } from './controls.ts';
import { FULL_SPIRIT } from './damage.ts';
import { begin } from './frames.ts';
import { clamp } from './geometry.ts';
import { cameraXFor } from './progress.ts';
import { randomStateFrom } from './random.ts';
import type { Setup } from './setup.ts';
import { actorOf } from './spawn.ts';
import type { Brawl, Item } from './state.ts';

export function startBrawl(setup: Setup, from?: Checkpoint): Brawl {
  const { stage } = setup;
  const place = resumePlaceOf(stage, from?.place ?? 0);
  const lock = place > 0 ? stage.queue[place] : undefined;
  const hero = actorOf(setup.hero, 0, 'hero', lock ? lock.triggerX + 1 : stage.start.x, stage.start.y);
  hero.hp = clamp(from?.hp ?? hero.maxHp, 1, hero.maxHp);
  const onFloor = { kind: 'jar', facing: 'right', height: 0 } as const;
  const items = stage.jars.map((jar, index): Item => ({ id: index + 1, ...onFloor, ...jar }));
  const brawl: Brawl = {
    stage: stage.name,
    mapWidth: stage.width,
    tick: from?.ticks ?? 0,
    hitStopTicks: 0,
    camera: { x: cameraXFor(hero.x, stage.width), locked: false },
    fighters: [hero],
    items,
    spirit: stage.keepsSpiritFull ? FULL_SPIRIT : clamp(from?.spirit ?? FULL_SPIRIT / 2, 0, FULL_SPIRIT),
    lives: clamp(from?.lives ?? LIVES, 1, LIVES),
    score: from?.score ?? 0,
    combo: 0,
    showsGo: false,
    end: null,
    events: [],
    setup,
    controls: freshControls(),
    place,
    savedPlace: place,
    comboTicks: 0,
    victoryTicks: 0,
    nextId: items.length + 1,
    randomState: randomStateFrom(setup.seed),
  };
  begin(brawl, hero, 'stand');
  return brawl;
}
