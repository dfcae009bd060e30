import type { Plugin } from 'vite';

/** These register loaders, masks, video and DOM events, merely by being imported. The game draws only sprites. */
const OPTIONAL_REGISTRATIONS =
  /pixi\.js\/lib\/(index|rendering\/init|spritesheet\/init|.*\/textureFrom)\.mjs$/;
/** The renderer's lists of its default extensions. */
const EXTENSION_LISTS = /pixi\.js\/lib\/.*\/(SharedSystems|WebGLRenderer)\.mjs$/;
const UNUSED_EXTENSIONS =
  /(?<=[[,]\s*)(AlphaMaskPipe|StencilMaskPipe|ExtractSystem|GenerateTextureSystem|GlBackBufferSystem|GlMeshAdaptor|GlGraphicsAdaptor)\b,?/g;

/** Lets the bundler drop the parts of PixiJS that nothing here uses. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    transform: {
      filter: { id: [OPTIONAL_REGISTRATIONS, EXTENSION_LISTS] },
      handler: (code, id) =>
        EXTENSION_LISTS.test(id) ? code.replace(UNUSED_EXTENSIONS, '') : { code, moduleSideEffects: false },
    },
  };
}
