/** PixiJS's renderers bring masks, meshes, graphics and a ticker. These have only the systems that draw sprites. */
import {
  AbstractRenderer,
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  ColorMaskPipe,
  GCSystem,
  GlobalUniformSystem,
  RenderGroupPipe,
  RenderGroupSystem,
  type Renderer,
  type RendererConfig,
  type RendererType,
  SpritePipe,
  ViewSystem,
} from 'pixi.js';

interface Extension {
  readonly extension: { readonly name: string };
}

export interface Backend {
  readonly name: 'webgl' | 'canvas';
  readonly type: RendererType;
  /** In the order that they start. */
  readonly systems: readonly Extension[];
  readonly batchAdaptor: Extension;
}

const named = (extensions: readonly Extension[]) =>
  extensions.map((value) => ({ name: value.extension.name, value }));

export async function createSpriteRenderer(
  { name, type, systems, batchAdaptor }: Backend,
  canvas: HTMLCanvasElement,
  context?: WebGL2RenderingContext,
): Promise<Renderer> {
  const renderer = new AbstractRenderer({
    name,
    type,
    systems: named([
      BackgroundSystem,
      ViewSystem,
      GCSystem,
      GlobalUniformSystem,
      RenderGroupSystem,
      ...systems,
    ]),
    renderPipes: named([BlendModePipe, ColorMaskPipe, BatcherPipe, SpritePipe, RenderGroupPipe]),
    renderPipeAdaptors: named([batchAdaptor]),
  } as unknown as RendererConfig) as unknown as Renderer;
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
  return renderer;
}
