import { type ReadonlySignal, computed, effect, signal, untracked } from '@preact/signals-core';
import type { Stage } from '../../../platform/game-canvas.ts';
import { onResize } from '../../../platform/media.ts';
import { reducedMotion } from '../../../shell/appearance.ts';
import { parts } from '../../snake/play/hud.ts';
import { type Brawl, type BrawlEvent, VIEW } from '../rules/state.ts';
import { BrawlView } from '../view/brawl-view.ts';
import { brawlerWords } from '../words.ts';

/** Beyond this the atlas grows faster than the picture improves. */
const WIDEST_PX = 2000;

const resizes = signal(0);
onResize(parts.game, () => resizes.value++);

/** A brawl drawn on the page's one canvas, which it borrows into `holder` and keeps sharp. */
export class Field {
  private view!: BrawlView;
  private readonly disposers: (() => void)[];

  /** `redraw` is called when the picture has been lost or has changed by itself. */
  constructor(
    private readonly stage: Stage,
    holder: Element,
    brawl: ReadonlySignal<Brawl>,
    showsBoxes: boolean,
    redraw: () => void,
  ) {
    const widthPx = computed(
      () => (
        resizes.value,
        Math.min(WIDEST_PX, Math.round(holder.clientWidth * devicePixelRatio)) || VIEW.width
      ),
    );
    this.disposers = [
      borrowCanvas(holder),
      effect(() => {
        const scale = widthPx.value / VIEW.width;
        const view = (this.view = new BrawlView(brawl.value, { scale, showsBoxes }));
        stage.resize(widthPx.value, Math.floor(VIEW.height * scale));
        untracked(redraw);
        return () => view.destroy();
      }),
      effect(() => {
        if (!stage.lost.value) untracked(redraw);
      }),
    ];
  }

  tick(events: readonly BrawlEvent[]): void {
    this.view.tick(events);
  }

  draw(fraction: number, elapsedMs: number): void {
    this.view.draw({ fraction, elapsedMs, calm: reducedMotion.peek() });
    this.stage.draw(this.view.scene);
  }

  close(): void {
    for (const dispose of this.disposers) dispose();
  }
}

/** Returns the function that gives it back. */
function borrowCanvas(holder: Element): () => void {
  const { canvas, board } = parts;
  const label = canvas.ariaLabel;
  canvas.ariaLabel = brawlerWords.canvas;
  holder.append(canvas);
  return () => {
    canvas.ariaLabel = label;
    board.prepend(canvas);
  };
}
