import type { Phase } from '../../../shell/play-state.ts';
import type { Brawl } from '../rules/state.ts';

/** The page API's `BrawlerState`: a copy, so that a script cannot change the fight. */
export function pageState(brawl: Brawl, phase: Phase) {
  const { tick, camera, fighters, heroes, hazards, stage, lives, score, survival, lesson, end } = brawl;
  return {
    game: 'brawler',
    phase,
    tick,
    camera: { x: camera.x, locked: camera.locked },
    fighters: fighters.map(({ id, kind, team, action, x, y, height, facing, hp }) => {
      return { id, kind, team, action, x, y, height, facing, hp };
    }),
    hazards: hazards.map(({ kind, x, y, ticks, warningTicks }) => ({
      kind,
      x,
      y,
      isWarning: ticks < warningTicks,
    })),
    stage,
    lives,
    score,
    spirit: heroes[0].spirit,
    ...(survival && { wave: survival.wave, boons: [...survival.boons], offer: [...survival.offer] }),
    ...(lesson && { learnt: [...lesson.done] }),
    end,
  };
}
