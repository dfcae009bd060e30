import type { Container } from 'pixi.js';
import type { Game, GameEvent } from '../rules/game.ts';
import type { Kit } from './board-atlas.ts';
import type { Moment } from './frame.ts';

/** Something drawn on the board besides the snakes, walls and foods. */
export interface Overlay {
  readonly container: Container;
  readonly lies: 'under' | 'over';
  rebuild(game: Game): void;
  step(game: Game, events: readonly GameEvent[]): void;
  draw(game: Game, moment: Moment): void;
}

/** Called again whenever the look or the cell size changes. */
export type MakeOverlay = (kit: Kit) => Overlay;
