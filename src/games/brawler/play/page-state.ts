import type { Brawl } from '../rules/state.ts';

export type Phase = 'playing' | 'paused' | 'over';

/** The page API's `BrawlerState`. */
export function pageState({ tick, camera, fighters, stage, lives, score, spirit, end }: Brawl, phase: Phase) {
  return {
    game: 'brawler',
    phase,
    tick,
    camera: { x: camera.x, locked: camera.locked },
    fighters: fighters.map(({ id, kind, team, action, x, y, height, facing, hp }) => {
      return { id, kind, team, action, x, y, height, facing, hp };
    }),
    stage,
    lives,
    score,
    spirit,
    end,
  };
}
