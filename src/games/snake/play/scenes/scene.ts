import type { ComponentChild } from 'preact';
import type { WallCut } from './wall-outline.ts';

/** A place to play in: its walls, and the scenery round its board. */
export interface BoardScene {
  /** Its style sheet sets the colours of `scene.css` under `[data-scene='NAME']`. */
  readonly name: string;
  readonly walls: WallCut;
  /** What is cut into the walls. It is two cells square, and repeats. */
  readonly texture: ComponentChild;
  /** What lies faintly on the floor. It is six cells square, and repeats. */
  readonly litter?: ComponentChild;
  /** Lies under a gate, so that it stands out from the walls beside it. It is drawn about the cell's centre. */
  readonly doorstep?: ComponentChild;
  /** Sits on each corner of a closed frame, within 10 px of it. Drawn for the top left. */
  readonly corner?: ComponentChild;
  /** Without it, the page's own hills stay. */
  readonly scenery?: Scenery;
}

/** Each part runs from x = -195 to 195, and repeats in a mirror. The d-pad hides the middle third of the land. */
export interface Scenery {
  /** Stands on y = 0, and is up to 190 high. */
  readonly land: ComponentChild;
  /** Hangs from y = 0, and is up to 70 deep. */
  readonly canopy?: ComponentChild;
  /** Fills the page behind everything. It is 240 px square, and repeats. */
  readonly wallpaper?: ComponentChild;
  /** Hangs from the HUD in place of its tiles. It is 52 px by 16, and repeats. */
  readonly eave?: ComponentChild;
}
