import type { Layer } from '../../../platform/layer.ts';
import type { CutOuts } from './cut-out.ts';

/** What one frame is stamped on, and with. Lengths are in the map's units. */
export interface Sheets {
  /** Under everyone, among them in order of depth, and over everyone. */
  readonly floor: Layer;
  readonly figures: Layer;
  readonly air: Layer;
  readonly props: CutOuts;
  /** The picture's edges, and those of the part of it that no thumb covers. */
  readonly picture: Span & { readonly top: number; readonly height: number };
  readonly clear: Span;
  /** The rules' view, which no hero can leave. */
  readonly view: Span;
  /** How far the picture has come through the latest tick. It stands at 1 through a hit-stop. */
  readonly fraction: number;
  readonly clockMs: number;
  /** Leaves out flashes, shakes and all that flies about. */
  readonly calm: boolean;
}

export interface Span {
  readonly left: number;
  readonly right: number;
}
