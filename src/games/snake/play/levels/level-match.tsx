import { type ComponentChild, render } from 'preact';
import type { Game } from '../../rules/game.ts';
import { inLatestEdition } from '../../rules/modifiers.ts';
import { setsRecords } from '../../run/stats.ts';
import { type Level, starsOf } from '../../setups/level.ts';
import { USUAL_PLAY_OPTIONS } from '../../setups/presets.ts';
import type { Match } from '../match.ts';
import { addPart } from './add-part.ts';
import { Stars, StepTargets } from './stars.tsx';
import { showStepMeter } from './step-meter.tsx';
import { levelWords } from './words.ts';

const foodProgress = ({ eaten, setup, kinds, end }: Game) =>
  kinds.exit?.size && !end ? levelWords.toTheGate : levelWords.progress(eaten, setup.goal);

interface Additions {
  /** How near the win is, in a few words, for a level that is not won by eating. */
  readonly progress?: (game: Game) => string | undefined;
  /** Shown with the targets, until the run starts. */
  readonly greeting?: ComponentChild;
}

export function levelMatch(level: Level, link: string, additions: Additions = {}): Match {
  const progress = (game: Game) => additions.progress?.(game) ?? foodProgress(game);
  const { name, setup, starSteps } = level;
  return {
    link,
    par: starSteps[0],
    playOptions: USUAL_PLAY_OPTIONS,
    nextSetup: () => inLatestEdition(setup),
    intro: `${name}\n${levelWords.goal(setup.goal)}`,
    onOpen(screen) {
      showStepMeter(screen, level);
      const holder = addPart(screen, 'intro', 'level-intro');
      render([additions.greeting, <StepTargets level={level} />], holder);
    },
    status: progress,
    summary: ({ game, stats }) => (
      <div class="level-summary">
        <Stars count={setsRecords(stats) ? starsOf(level, game) : 0} />
        <p>
          <b>{game.end === 'won' ? levelWords.took(game.steps) : progress(game)}</b>
          <StepTargets level={level} />
        </p>
      </div>
    ),
  };
}
