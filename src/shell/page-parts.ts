/** The parts of index.html that every game shares. */
import { type GameCanvas, createGameCanvas } from '../platform/game-canvas.ts';

export const part = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;

export const parts = {
  game: part('game'),
  canvas: part<HTMLCanvasElement>('stage'),
  cards: part('cards'),
  overlays: part('overlays'),
};

/** Gives a function that sets a part's text, and touches the page only if that has changed. */
export function textOf(id: string): (text: string) => void {
  const node = part(id).firstChild ?? part(id).appendChild(new Text());
  return (text) => {
    if (node.nodeValue !== text) node.nodeValue = text;
  };
}

let canvas: Promise<GameCanvas> | undefined;

/** The one renderer, on the one canvas, for whichever game is open. */
export const openCanvas = () => (canvas ??= createGameCanvas(parts.canvas));
