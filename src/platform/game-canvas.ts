import 'pixi.js/unsafe-eval';
import { type ReadonlySignal, signal } from '@preact/signals-core';
import { type Container, type Renderer, Ticker, WebGLRenderer } from 'pixi.js';
import { hideTextureFormats, openWebGl } from './webgl.ts';

/** The sprite shader branches over this many for every pixel. PixiJS would take all that the GPU has. */
const TEXTURES_IN_A_BATCH = 2;

/** A transparent canvas, measured in device pixels. */
export interface GameCanvas {
  /** True while the browser has taken the WebGL context away. */
  readonly lost: ReadonlySignal<boolean>;
  resize(widthPx: number, heightPx: number): void;
  draw(scene: Container): void;
}

export async function createGameCanvas(canvas: HTMLCanvasElement): Promise<GameCanvas> {
  // PixiJS would otherwise request frames for ever.
  Ticker.system.autoStart = false;
  const renderer = await createRenderer(canvas);
  const lost = signal(false);
  canvas.addEventListener('webglcontextlost', () => (lost.value = true));
  canvas.addEventListener('webglcontextrestored', () => (lost.value = false));

  return {
    lost,
    resize: (widthPx, heightPx) => renderer.resize(widthPx, heightPx),
    draw(scene) {
      if (!lost.peek()) renderer.render(scene);
    },
  };
}

async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const context = openWebGl(canvas);
  if (context?.isContextLost())
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  if (context) hideTextureFormats(context);
  const renderer = context
    ? new WebGLRenderer()
    : new (await import('./canvas-renderer.ts')).CanvasRenderer();
  await renderer.init({
    canvas,
    context,
    width: canvas.width,
    height: canvas.height,
    backgroundAlpha: 0,
    skipExtensionImports: true,
    // Views free what they make, so nothing is left for a collector to find.
    gcActive: false,
  });
  if (renderer instanceof WebGLRenderer) {
    const contextChange = () => (renderer.limits.maxBatchableTextures = TEXTURES_IN_A_BATCH);
    contextChange();
    // PixiJS works its limits out again for a restored context, but keeps the shader that it made for ours.
    renderer.runners.contextChange.add({ contextChange });
  }
  return renderer;
}
