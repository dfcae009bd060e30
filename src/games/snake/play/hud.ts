/** Snake's parts of index.html. */
import { effect, signal } from '@preact/signals-core';
import { soundBlocked } from '../../../platform/audio.ts';
import { presses } from '../../../platform/input/controls.ts';
import { padUse } from '../../../platform/input/touch.ts';
import { part, parts, textOf } from '../../../shell/page-parts.ts';
import { navigate } from '../../../shell/router.ts';
import { words } from '../../../shell/words.ts';
import { snakeSettings } from '../settings.ts';

export const boardParts = {
  well: part('well'),
  board: part('board'),
  fruit: part<HTMLCanvasElement>('fruit'),
};

/** The two-button pad cannot say "straight on", so such a game gets the d-pad instead. */
export const needsEveryDirection = signal(false);

const setScore = textOf('score');
const setBest = textOf('best');
const setBestLabel = textOf('best-label');

const setHint = textOf('hint');

export const showStatus = textOf('status');
export const showCountdown = textOf('countdown');

export function showHint(text: string): void {
  setHint(text);
  part('intro').hidden = !text;
}

const written = (figure: number | string) => (typeof figure === 'string' ? figure : words.number(figure));

export function showScore(score: number | string, label: string = words.hud.score): void {
  const plaque = part('score').parentElement!;
  if (plaque.ariaLabel !== label) plaque.ariaLabel = label;
  const text = written(score);
  setScore(text);
  part('score').toggleAttribute('data-long', text.length > 3);
}

export function showBest(best: number | string, label: string = words.hud.best): void {
  setBest(written(best));
  setBestLabel(label);
}

export function showPhase(phase: string): void {
  parts.game.dataset.phase = phase;
  part<HTMLButtonElement>('pause').disabled = phase === 'over' || phase === 'ready';
}

effect(() => void (part('pad').dataset.use = padUse.value));
part('menu').addEventListener('click', () => navigate('#/menu'));
part('pause').addEventListener('click', () => presses.emit({ control: 'pause', source: 'buttons' }));
effect(() => void (part('sound').hidden = !soundBlocked.value));
effect(() => {
  const { value: chosen } = snakeSettings.controls;
  document.documentElement.dataset.controls =
    chosen === 'twoButtons' && needsEveryDirection.value ? 'centre' : chosen;
});
