/** The only module that touches the parts of index.html. */
import { presses } from '../../../platform/input/controls.ts';
import { words } from '../../../shell/words.ts';

const part = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;

export const parts = {
  game: part('game'),
  well: part('well'),
  board: part('board'),
  canvas: part<HTMLCanvasElement>('stage'),
  pad: part('pad'),
  cards: part('cards'),
  overlays: part('overlays'),
};

function textOf(id: string): (text: string) => void {
  const node = part(id).firstChild ?? part(id).appendChild(new Text());
  return (text) => {
    if (node.nodeValue !== text) node.nodeValue = text;
  };
}

const setScore = textOf('score');
const setBest = textOf('best');
const setBestLabel = textOf('best-label');

const setHint = textOf('hint');

/** For a screen reader. */
export const announce = textOf('outcome');
export const showStatus = textOf('status');
export const showCountdown = textOf('countdown');

export function showHint(text: string, end: 'top' | 'bottom' = 'top'): void {
  setHint(text);
  part('hint').dataset.end = end;
}

export function showScore(score: number | string): void {
  const text = typeof score === 'string' ? score : words.number(score);
  setScore(text);
  part('score').toggleAttribute('data-long', text.length > 3);
}

export function showBest(best: number, label: string = words.hud.best): void {
  setBest(words.number(best));
  setBestLabel(label);
}

export function showPhase(phase: string): void {
  parts.game.dataset.phase = phase;
  part<HTMLButtonElement>('pause').disabled = phase === 'over' || phase === 'ready';
}

export function showSoundButton(shown: boolean): void {
  part('sound').hidden = !shown;
}

export const fruitCanvas = part<HTMLCanvasElement>('fruit');

export function listenToHud(openMenu: () => void): void {
  part('menu').addEventListener('click', openMenu);
  part('pause').addEventListener('click', () => presses.emit({ control: 'pause', source: 'buttons' }));
  // A tapped button must not take the focus, or Space would press it again instead of pausing.
  parts.game.addEventListener(
    'mousedown',
    (event) => (event.target as Element).closest('button') && event.preventDefault(),
  );
}
