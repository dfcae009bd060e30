import { type ReadonlySignal, computed, effect, signal, untracked } from '@preact/signals-core';
import type { GameCanvas } from '../../../platform/game-canvas.ts';
import { onResize } from '../../../platform/media.ts';
import { reducedMotion } from '../../../shell/appearance.ts';
import { parts } from '../../../shell/page-parts.ts';
import { type Brawl, type BrawlEvent, VIEW } from '../rules/state.ts';
import { BrawlView } from '../view/brawl-view.ts';

/** Beyond this the atlas grows faster than the picture improves. */
const WIDEST_PX = 2000;

const resizes = signal(0);
onResize(parts.game, () => resizes.value++);

/** A brawl drawn on the page's one canvas, kept sharp at the width of `holder`. */
export class Field {
  private view!: BrawlView;
  readonly close: () => void;
  private readonly canvas: GameCanvas;

  /** `redraw` is called when the picture has changed by itself. */
  constructor(
    canvas: GameCanvas,
    holder: Element,
    brawl: ReadonlySignal<Brawl>,
    showsBoxes: boolean,
    redraw: () => void,
  ) {
    this.canvas = canvas;
    const measure = () =>
      Math.min(WIDEST_PX, Math.round(holder.clientWidth * devicePixelRatio)) || VIEW.width;
    const widthPx = computed(() => (resizes.value, measure()));
    this.close = effect(() => {
      const scale = widthPx.value / VIEW.width;
      const view = (this.view = new BrawlView(brawl.value, { scale, showsBoxes }));
      canvas.resize(widthPx.value, Math.floor(VIEW.height * scale));
      untracked(redraw);
      return () => view.destroy();
    });
  }

  tick(events: readonly BrawlEvent[]): void {
    this.view.tick(events);
  }

  draw(fraction: number, elapsedMs: number): void {
    this.view.draw({ fraction, elapsedMs, calm: reducedMotion.peek() });
    this.canvas.draw(this.view.scene);
  }
}
