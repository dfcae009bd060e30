/** The baseline: a default PixiJS application, the size of our board, that moves one sprite. */
import { Application, Sprite, Texture } from 'pixi.js';

const app = new Application();
void app.init({ width: 380, height: 426, resolution: devicePixelRatio, autoDensity: true }).then(() => {
  document.body.append(app.canvas);
  const sprite = app.stage.addChild(new Sprite({ texture: Texture.WHITE, width: 23, height: 23 }));
  app.ticker.add(({ deltaMS }) => (sprite.x = (sprite.x + deltaMS / 7) % 357));
  app.render();
  performance.mark('playable');
});
