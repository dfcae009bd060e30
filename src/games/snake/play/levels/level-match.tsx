import { Icon } from '../../../../shell/ui/icon.tsx';
import { inLatestEdition } from '../../rules/modifiers.ts';
import { setsRecords } from '../../run/stats.ts';
import { type Level, starsOf } from '../../setups/level.ts';
import { USUAL_PLAY_OPTIONS } from '../../setups/presets.ts';
import type { Match } from '../match.ts';
import './stars.css';
import { levelWords } from './words.ts';

export function levelMatch(level: Level, link: string): Match {
  const { name, setup, starSteps } = level;
  return {
    link,
    par: starSteps[0],
    playOptions: USUAL_PLAY_OPTIONS,
    nextSetup: () => inLatestEdition(setup),
    intro: `${name}\n${levelWords.goal(setup.goal)}`,
    status: ({ eaten }) => levelWords.progress(eaten, setup.goal),
    summary: ({ game, stats }) => (
      <div class="level-summary">
        <Stars count={setsRecords(stats) ? starsOf(level, game) : 0} />
        <p class="aside">
          {game.end === 'won'
            ? levelWords.took(game.steps, starSteps[0])
            : levelWords.progress(game.eaten, setup.goal)}
        </p>
      </div>
    ),
  };
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={levelWords.stars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? 'earned' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
