/** The brawler's own rules, view and canvas, with twelve fighters who never tire. No stage sends so many. */
import { Container } from 'pixi.js';
import { ARCHER } from '../../../src/games/brawler/fighters/archer/stats.ts';
import { SHIELD_BEARER } from '../../../src/games/brawler/fighters/shield-bearer/stats.ts';
import { SPEARMAN } from '../../../src/games/brawler/fighters/spearman/stats.ts';
import { SWORDSMAN } from '../../../src/games/brawler/fighters/swordsman/stats.ts';
import { spawnEnemy } from '../../../src/games/brawler/rules/spawn.ts';
import { FLOOR, VIEW } from '../../../src/games/brawler/rules/state.ts';
import { tick } from '../../../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../../../src/games/brawler/stages/begin.ts';
import { BrawlView } from '../../../src/games/brawler/view/brawl-view.ts';
import { createGameCanvas } from '../../../src/platform/game-canvas.ts';
import { createLoop } from '../../../src/platform/loop.ts';

const FIGHTERS = 12;
const FOES = [SWORDSMAN, SPEARMAN, ARCHER, SHIELD_BEARER];
const TICKS_BETWEEN_BLOWS = 10;
const SCREENS = {
  /** The rules' view, with a pixel for each unit. */
  full: { screen: { ...VIEW, thumbs: { left: 0, right: 0 } }, pixelRatio: 1 },
  /** On its side, with its controls over the picture, at the most pixels that the game draws. */
  phone: { screen: { width: 800, height: 370, thumbs: { left: 132, right: 168 } }, pixelRatio: 2.5 },
};

const query = new URLSearchParams(location.search);
const { screen, pixelRatio } = SCREENS[query.has('phone') ? 'phone' : 'full'];
/** Shows what the browser spends on a canvas of this size, whatever is drawn on it. */
const isEmpty = query.has('empty');

const brawl = beginBrawl({ stage: '2', hero: 'huang', difficulty: 'hard', seed: 1 });
brawl.camera.locked = true;
for (let count = 1; count < FIGHTERS; count++) {
  spawnEnemy(brawl, FOES[count % FOES.length]!, 60 * count, FLOOR.top + 16 * count);
}

void createGameCanvas(document.querySelector('canvas')!).then((stage) => {
  const view = new BrawlView(brawl, { screen, pixelRatio, hour: 'night', showsBoxes: false });
  const scene = isEmpty ? new Container() : view.scene;
  stage.resize(screen.width * pixelRatio, screen.height * pixelRatio);
  createLoop((elapsedMs) => {
    if (!isEmpty) {
      for (const fighter of brawl.fighters) fighter.hp = fighter.maxHp;
      const pressed = brawl.tick % TICKS_BETWEEN_BLOWS === 0 ? (['attack'] as const) : [];
      view.tick(tick(brawl, { x: 0, y: 0, runs: false, pressed }));
      view.draw({ fraction: 0.5, elapsedMs, calm: false });
    }
    stage.draw(scene);
    return true;
  }).wake();
  performance.mark('playable');
});
