/** Takes the place of the best score in the HUD: the steps so far, and the stars that they can still earn. */
import { effect } from '@preact/signals-core';
import { render } from 'preact';
import { shownTheme } from '../../../../shell/appearance.ts';
import { number } from '../../../../shell/i18n/format.ts';
import { setsRecords } from '../../run/stats.ts';
import { type Level, starsInReach } from '../../setups/level.ts';
import type { RunSession } from '../run-session.ts';
import { addPart } from './add-part.ts';
import { Stars } from './stars.tsx';
import { levelWords } from './words.ts';

/** Three times its largest size on the page, which is enough for any screen. */
const DIAL_PX = { width: 288, height: 84 };

export function showStepMeter(screen: RunSession, level: Level): void {
  const meter = addPart(screen, 'hud', 'best step-meter');
  meter.toggleAttribute('data-keep-clear');
  let shownStars: number | undefined;

  function show(): void {
    const { game, stats, phase } = screen.run.peek();
    const stars = setsRecords(stats) ? starsInReach(level, game) : 0;
    if (stars !== shownStars) render(<Meter stars={(shownStars = stars)} />, meter);
    const dial = meter.querySelector('canvas')!;
    paintSteps(dial, game.steps, level.starSteps[3 - stars]);
    if (phase.peek() !== 'playing') dial.ariaLabel = number(game.steps);
  }

  screen.onClose(
    screen.steps.on(show),
    effect(() => (screen.run.value.phase.value, show())),
    // Its colour is read from the page, which must have taken the theme first.
    shownTheme.subscribe(() => queueMicrotask(() => screen.closed.aborted || show())),
  );
}

function Meter({ stars }: { stars: number }) {
  return (
    <>
      <small>{levelWords.steps}</small>
      <canvas role="img" {...DIAL_PX} />
      <Stars count={stars} label={levelWords.inReach(stars)} />
    </>
  );
}

/** It is painted, since changing a page's text at each step would lay it out. */
function paintSteps(dial: HTMLCanvasElement, steps: number, target: number | undefined): void {
  const context = dial.getContext('2d', { willReadFrequently: true })!;
  const { color, fontFamily } = getComputedStyle(dial);
  const { width, height } = DIAL_PX;
  context.clearRect(0, 0, width, height);
  context.fillStyle = color;
  context.font = `700 78px ${fontFamily}`;
  context.fillText(String(steps), 0, 62);
  if (target === undefined) return;
  const leftPx = context.measureText(String(steps)).width + 6;
  context.font = `700 54px ${fontFamily}`;
  context.fillText(`/${target}`, leftPx, 62, width - leftPx);
  // The bar burns down to nothing as the star goes out of reach.
  context.fillRect(0, 74, width * (1 - steps / target), 9);
}
