import type { Container } from 'pixi.js';
import { createCanvasRenderer } from './canvas-renderer.ts';

/** Draws a scene onto any 2D canvas, at its top left. */
export type Easel = (scene: Container, onto: CanvasRenderingContext2D) => void;

/** For many small scenes at once: a page can have few WebGL contexts, and copying from one stalls it. */
export async function createEasel(): Promise<Easel> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  canvas.getContext('2d', { willReadFrequently: true });
  const renderer = await createCanvasRenderer(canvas);
  return (scene, onto) => {
    const { width, height } = onto.canvas;
    if (width > canvas.width || height > canvas.height)
      renderer.resize(Math.max(width, canvas.width), Math.max(height, canvas.height));
    renderer.render(scene);
    onto.drawImage(canvas, 0, 0);
  };
}
