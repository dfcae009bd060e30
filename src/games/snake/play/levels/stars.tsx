import { number } from '../../../../shell/i18n/format.ts';
import { Icon } from '../../../../shell/ui/icon.tsx';
import type { Level } from '../../setups/level.ts';
import './stars.css';
import { levelWords } from './words.ts';

const row = (earned: number, length = 3) =>
  Array.from({ length }, (_, star) => (
    <span key={star} class={star < earned ? 'earned' : ''}>
      <Icon name="star" />
    </span>
  ));

export function Stars({ count, label = levelWords.stars(count) }: { count: number; label?: string }) {
  return (
    <span class="stars" role="img" aria-label={label}>
      {row(count)}
    </span>
  );
}

/** The most steps that earn three stars, and two. */
export function StepTargets({ level: { starSteps } }: { level: Level }) {
  return (
    <span class="step-targets" role="img" aria-label={levelWords.targets(...starSteps)}>
      {starSteps.map((steps, index) => (
        <span key={index} class="stars">
          {row(3, 3 - index)}
          {number(steps)}
        </span>
      ))}
    </span>
  );
}
