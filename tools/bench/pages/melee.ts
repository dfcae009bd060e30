import { ARCHER } from '../../../src/games/brawler/fighters/archer/stats.ts';
import { SHIELD_BEARER } from '../../../src/games/brawler/fighters/shield-bearer/stats.ts';
import { SPEARMAN } from '../../../src/games/brawler/fighters/spearman/stats.ts';
import { SWORDSMAN } from '../../../src/games/brawler/fighters/swordsman/stats.ts';
import { spawnEnemy } from '../../../src/games/brawler/rules/spawn.ts';
import { FLOOR } from '../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../../../src/games/brawler/stages/begin.ts';
import { BrawlView } from '../../../src/games/brawler/view/brawl-view.ts';
import { createGameCanvas } from '../../../src/platform/game-canvas.ts';
import { createLoop } from '../../../src/platform/loop.ts';
/** The brawler's own rules, view and canvas, with twelve fighters who never tire. No stage sends so many. */

const FIGHTERS = 12;
const FOES = [SWORDSMAN, SPEARMAN, ARCHER, SHIELD_BEARER];
const TICKS_BETWEEN_BLOWS = 10;
/** A phone on its side, with its controls over the picture, at the most pixels that the game draws. */
const SCREEN = { width: 844, height: 390, thumbs: { left: 132, right: 168 } };
const PIXEL_RATIO = 2000 / SCREEN.width;

const brawl = beginBrawl({ stage: '2', hero: 'huang', difficulty: 'hard', seed: 1 });
brawl.camera.locked = true;
for (let count = 1; count < FIGHTERS; count++) {
  spawnEnemy(brawl, FOES[count % FOES.length]!, 60 * count, FLOOR.top + 16 * count);
}

void createGameCanvas(document.querySelector('canvas')!).then((stage) => {
  const view = new BrawlView(brawl, {
    screen: SCREEN,
    pixelRatio: PIXEL_RATIO,
    hour: 'night',
    showsBoxes: false,
  });
  stage.resize(Math.round(SCREEN.width * PIXEL_RATIO), Math.round(SCREEN.height * PIXEL_RATIO));
  createLoop((elapsedMs) => {
    for (const fighter of brawl.fighters) fighter.hp = fighter.maxHp;
    const pressed = brawl.tick % TICKS_BETWEEN_BLOWS === 0 ? (['attack'] as const) : [];
    view.tick(tick(brawl, { x: 0, y: 0, runs: false, pressed }));
    view.draw({ fraction: 0.5, elapsedMs, calm: false });
    stage.draw(view.scene);
    return true;
  }).wake();
  performance.mark('playable');
});
