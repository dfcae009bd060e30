import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Container } from 'pixi.js';
import { createWebGlRenderer } from './webgl-renderer.ts';
import { openWebGl } from './webgl.ts';

/** A transparent canvas, measured in device pixels. */
export interface GameCanvas {
  /** True while the browser has taken the WebGL context away. */
  readonly lost: ReadonlySignal<boolean>;
  resize(widthPx: number, heightPx: number): void;
  draw(scene: Container): void;
}

export async function createGameCanvas(canvas: HTMLCanvasElement): Promise<GameCanvas> {
  const context = openWebGl(canvas);
  const renderer = await (context
    ? createWebGlRenderer(canvas, context)
    : (await import('./canvas-renderer.ts')).createCanvasRenderer(canvas));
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
