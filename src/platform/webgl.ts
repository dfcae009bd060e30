/** The build also copies this function into index.html, so it can use nothing outside itself. */
export function openWebGl(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  // Or a context that is lost before PixiJS is listening would never be given back.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  // Sprites need no depth buffer, and their edges are smoothed in the atlas.
  return canvas.getContext('webgl2', { antialias: false, depth: false, stencil: true });
}
