import 'pixi.js/unsafe-eval';
import {
  GlBatchAdaptor,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  type Renderer,
  RendererType,
} from 'pixi.js';
import { type Backend, createSpriteRenderer } from './sprite-renderer.ts';

/** The sprite shader branches over this many for every pixel. PixiJS would take all that the GPU has. */
const TEXTURES_IN_A_BATCH = 2;

const WEBGL: Backend = {
  name: 'webgl',
  type: RendererType.WEBGL,
  systems: [
    GlContextSystem,
    GlLimitsSystem,
    GlBufferSystem,
    GlTextureSystem,
    GlRenderTargetSystem,
    GlGeometrySystem,
    GlUniformGroupSystem,
    GlShaderSystem,
    GlEncoderSystem,
    GlStateSystem,
  ],
  batchAdaptor: GlBatchAdaptor,
};

export async function createWebGlRenderer(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Promise<Renderer> {
  if (context.isContextLost())
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  hideTextureFormats(context);
  const renderer = await createSpriteRenderer(WEBGL, canvas, context);
  const contextChange = () => (renderer.limits.maxBatchableTextures = TEXTURES_IN_A_BATCH);
  contextChange();
  // PixiJS works its limits out again for a restored context, but keeps the shader that it made for ours.
  renderer.runners.contextChange.add({ contextChange });
  return renderer;
}

/** PixiJS asks for every texture format, and each answer waits on the GPU process. An atlas needs none. */
function hideTextureFormats(context: WebGL2RenderingContext): void {
  const ask = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (name: string) => (/texture|float/.test(name) ? null : ask(name)) });
}
