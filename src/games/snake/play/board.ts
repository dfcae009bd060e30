import { computed, effect, signal, untracked } from '@preact/signals-core';
import { paintArt, placed } from '../../../platform/art.ts';
import { onResize } from '../../../platform/media.ts';
import { reducedMotion, theme } from '../../../shell/appearance.ts';
import { parts } from '../../../shell/page-parts.ts';
import type { Game, GameEvent } from '../rules/game.ts';
import type { Size } from '../rules/grid.ts';
import { chosenArt } from '../settings.ts';
import { createBoardAtlas } from '../view/board-atlas.ts';
import { BoardView } from '../view/board-view.ts';
import type { MakeOverlay } from '../view/extras.ts';
import { FlashGuard } from '../view/flash-guard.ts';
import type { Frame } from '../view/frame.ts';
import { type Look, loadWardrobe, lookOf } from '../view/look.ts';
import { boardParts } from './hud.ts';
import type { Loaded } from './load.ts';

const FRAME_CSS_PX = 6;
const LARGEST_CELL_CSS_PX = 72;
/** With steps any quicker, animation is only flicker. */
const FASTEST_FOLLOWED_MS = 50;

/** Settles once the player's own snake and fruit can be drawn. If they do not arrive, the usual ones stand in. */
export const chosenArtLoaded = computed(() => {
  const { pattern, fruit } = chosenArt();
  return pattern === 'crescent' && fruit === 'persimmon' ? undefined : loadWardrobe().catch(console.warn);
});
// It is fetched at launch, and when another tab or a backup changes the choice.
effect(() => void chosenArtLoaded.value);

export const look = computed(() => lookOf({ theme: theme.value, ...chosenArt() }));

const resizes = signal(0);
onResize(boardParts.well, () => resizes.value++);

/** A game drawn on the page's board, kept sharp through changes of size and look. */
export class Board {
  /** An overlay that comes after the first frame. */
  readonly lateOverlay = signal<MakeOverlay | undefined>(undefined);
  private view!: BoardView;
  private guard!: FlashGuard;
  readonly close: () => void;
  private readonly loaded: Loaded;
  private game: Game;
  private readonly redraw: () => void;

  /** `redraw` is called when the picture has changed by itself. */
  constructor(loaded: Loaded, game: Game, redraw: () => void) {
    this.loaded = loaded;
    this.game = game;
    this.redraw = redraw;
    const { setup } = game;
    parts.game.style.setProperty('--columns', String(setup.width));
    parts.game.style.setProperty('--rows', String(setup.height));
    parts.game.dataset.wide = String(setup.width > setup.height * 1.2);
    boardParts.board.dataset.edges = loaded.extras.edges ?? 'closed';

    const cellPx = computed(() => (resizes.value, fittingCellPx(setup)));
    const ratio = computed(() => (resizes.value, devicePixelRatio));
    const stopDrawing = effect(() => {
      const overlays = [loaded.extras.overlays ?? [], this.lateOverlay.value ?? []].flat();
      const wallsDrawnElsewhere = new Set(loaded.staging?.drawsWalls.value ? setup.walls : []);
      const atlas = createBoardAtlas(
        look.value,
        { ...loaded.extras, overlays, wallsDrawnElsewhere },
        setup,
        cellPx.value,
      );
      const view = (this.view = new BoardView(atlas, this.game));
      const stepAreaPx = (atlas.cellPx / ratio.value) ** 2 * (loaded.extras.flashWidthCells ?? 1);
      this.guard = new FlashGuard(setup.width * setup.height, stepAreaPx, !!loaded.extras.opacityOf);
      const framePx = Math.floor(FRAME_CSS_PX * ratio.value);
      view.scene.position.set(framePx);
      loaded.canvas.resize(
        setup.width * atlas.cellPx + 2 * framePx,
        setup.height * atlas.cellPx + 2 * framePx,
      );
      boardParts.board.style.setProperty('--cell', `${atlas.cellPx / ratio.value}px`);
      boardParts.board.style.setProperty('--frame', `${framePx / ratio.value}px`);
      paintScoreFruit(look.value);
      untracked(redraw);
      return () => {
        view.scene.destroy({ children: true });
        atlas.destroy();
      };
    });
    const strike = loaded.staging?.show();
    this.close = () => (stopDrawing(), strike?.());
  }

  get isInFinale(): boolean {
    return this.view.isInFinale;
  }

  /** Measures its room again. No resize is reported if that has only gone back to what the last game had. */
  refit(): void {
    resizes.value++;
  }

  /** Jumps to another state of a game with the same setup. */
  show(game: Game): void {
    this.game = game;
    this.view.rebuild(game);
  }

  step(events: readonly GameEvent[]): void {
    this.view.step(events);
    this.guard.step(this.game);
  }

  /** `speed` is that of a fast-forward. */
  draw({ fraction, elapsedMs, queues, markedSeats }: Omit<Frame, 'calm' | 'isTooFast'>, speed = 1): void {
    // A frame that is held back must not be the last.
    if (!this.guard.allows(elapsedMs)) return this.redraw();
    const isTooFast = this.game.stepMs / speed < FASTEST_FOLLOWED_MS;
    const calm = isTooFast || reducedMotion.peek();
    this.view.draw({
      fraction,
      elapsedMs: elapsedMs * Math.max(1, speed),
      queues,
      markedSeats,
      calm,
      isTooFast,
    });
    this.loaded.canvas.draw(this.view.scene);
  }
}

/** A whole number of device pixels, so that neighbouring sprites meet without a seam. */
function fittingCellPx({ width, height }: Size): number {
  const room = boardParts.well.getBoundingClientRect();
  const cssPx = Math.min((room.width - 2 * FRAME_CSS_PX) / width, (room.height - 2 * FRAME_CSS_PX) / height);
  return Math.max(1, Math.floor(Math.min(cssPx, LARGEST_CELL_CSS_PX) * devicePixelRatio));
}

function paintScoreFruit({ skin, palette }: Look): void {
  const context = boardParts.fruit.getContext('2d', { willReadFrequently: true })!;
  const side = boardParts.fruit.width;
  context.clearRect(0, 0, side, side);
  paintArt(context, placed({ x: side / 2, y: side / 2, scale: side / 58 }, ...skin.food), palette);
}
