/** A module of its own, so that a browser with WebGL does not wait for it. */
import {
  CanvasBatchAdaptor,
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasRenderTargetSystem,
  CanvasTextureSystem,
  RendererType,
} from 'pixi.js';
import { type Backend, createSpriteRenderer } from './sprite-renderer.ts';

const CANVAS_2D: Backend = {
  name: 'canvas',
  type: RendererType.CANVAS,
  systems: [CanvasContextSystem, CanvasLimitsSystem, CanvasTextureSystem, CanvasRenderTargetSystem],
  batchAdaptor: CanvasBatchAdaptor,
};

export const createCanvasRenderer = (canvas: HTMLCanvasElement) => createSpriteRenderer(CANVAS_2D, canvas);
