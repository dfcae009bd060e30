import type { Plugin } from 'vite';

/** These register loaders, masks, video and DOM events, merely by being imported. The game draws only sprites. */
const OPTIONAL_REGISTRATIONS =
  /pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init|.*\/textureFrom)\.mjs$/;

/** Lets the bundler drop the parts of PixiJS that nothing here uses. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    transform: {
      filter: { id: OPTIONAL_REGISTRATIONS },
      handler: (code) => ({ code, moduleSideEffects: false }),
    },
  };
}
