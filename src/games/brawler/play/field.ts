import { type ReadonlySignal, computed, effect, signal, untracked } from '@preact/signals-core';
import type { GameCanvas } from '../../../platform/game-canvas.ts';
import { onResize } from '../../../platform/media.ts';
import { reducedMotion, theme } from '../../../shell/appearance.ts';
import { parts } from '../../../shell/page-parts.ts';
import { type Brawl, type BrawlEvent, type Place, VIEW } from '../rules/state.ts';
import { BrawlView } from '../view/brawl-view.ts';
import type { Screen } from '../view/camera.ts';

/** Beyond this the atlas grows faster than the picture improves. */
const WIDEST_PX = 2000;

const resizes = signal(0);
onResize(parts.canvas, () => resizes.value++);

/** The holder's size, and how far the controls marked `data-thumb` reach over it. */
function screenOf(holder: Element): Screen {
  const { left, right, bottom, width, height } = holder.getBoundingClientRect();
  const thumbs = { left: 0, right: 0 };
  if (!width || !height) return { ...VIEW, thumbs };
  for (const control of parts.cards.querySelectorAll('[data-thumb]')) {
    const box = control.getBoundingClientRect();
    const isOver = box.width > 0 && box.top + box.height / 2 < bottom;
    if (!isOver) continue;
    if (box.left < left + width / 2) thumbs.left = Math.max(thumbs.left, Math.round(box.right - left));
    else thumbs.right = Math.max(thumbs.right, Math.round(right - box.left));
  }
  return { width, height, thumbs };
}

/** A brawl drawn on the page's one canvas, which fills `holder`, whatever its shape. */
export class Field {
  private view!: BrawlView;
  readonly close: () => void;
  private readonly canvas: GameCanvas;
  private readonly holder: Element;

  /** `redraw` is called when the picture has changed by itself. */
  constructor(
    canvas: GameCanvas,
    holder: Element,
    brawl: ReadonlySignal<Brawl>,
    showsBoxes: boolean,
    redraw: () => void,
  ) {
    this.canvas = canvas;
    this.holder = holder;
    // As text, so that a resize which changes nothing here paints nothing.
    const measures = computed(() => (resizes.value, JSON.stringify([screenOf(holder), devicePixelRatio])));
    const hour = computed(() => (theme.value === 'night' ? 'night' : 'day'));
    this.close = effect(() => {
      const [screen, ratio] = JSON.parse(measures.value) as [Screen, number];
      const pixelRatio = Math.min(ratio, WIDEST_PX / screen.width);
      const view = new BrawlView(brawl.value, { screen, pixelRatio, hour: hour.value, showsBoxes });
      this.view = view;
      canvas.resize(Math.round(screen.width * pixelRatio), Math.round(screen.height * pixelRatio));
      untracked(redraw);
      return () => view.destroy();
    });
  }

  /** CSS pixels for each unit of the map. */
  get zoom(): number {
    return this.view.camera.zoom;
  }

  /** Where a place in the map is shown, in the page's pixels. */
  onScreen(place: Place): { x: number; y: number } {
    const corner = this.holder.getBoundingClientRect();
    const { x, y } = this.view.camera.onScreen(place);
    return { x: corner.x + x, y: corner.y + y };
  }

  tick(events: readonly BrawlEvent[]): void {
    this.view.tick(events);
  }

  draw(fraction: number, elapsedMs: number): void {
    this.view.draw({ fraction, elapsedMs, calm: reducedMotion.peek() });
    this.canvas.draw(this.view.scene);
  }
}
