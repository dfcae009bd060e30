// A module of its own, so that only browsers without WebGL download it.
export { CanvasRenderer } from 'pixi.js';
