import { attempt } from '../../../shell/attempt.tsx';
import { withProgress } from '../../../shell/progress.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import type { Take } from '../../play/run.ts';
import { playThrough } from '../../play/timeline.ts';
import { recordUntil } from '../../rules/record.ts';
import { shareRun, watchRun } from '../run-actions.ts';
import type { Result } from './keeper.ts';
import type { PlayScreen } from './play-screen.ts';

const REWIND_MS = 3000;
const FEWEST_REWOUND_STEPS = 5;

async function rewind(screen: PlayScreen, { record, game, facts }: Take): Promise<void> {
  const backSteps = Math.max(FEWEST_REWOUND_STEPS, Math.ceil(REWIND_MS / game.stepMs));
  const earlier = recordUntil(record, Math.max(0, record.steps - backSteps));
  const take = {
    record: earlier,
    game: await withProgress(playThrough(earlier)),
    facts: { ...structuredClone(facts), rewound: true },
  };
  screen.goOnFrom(take, 'paused');
}

/** The buttons for a run that has just ended. */
export function AfterRun({ screen, result: { run, kept } }: { screen: PlayScreen; result: Result }) {
  return (
    <div class="button-row">
      <Button kind="tool" icon="watch" onClick={() => watchRun(kept)}>
        {cardWords.watch}
      </Button>
      {run.game.end !== 'won' && (
        <Button
          kind="tool"
          icon="rewind"
          onClick={() => attempt(cardWords.rewind, () => rewind(screen, run))}
        >
          {cardWords.rewind}
        </Button>
      )}
      <Button kind="tool" icon="share" onClick={() => shareRun(run, run.game, screen.match.boast?.(run))}>
        {cardWords.share}
      </Button>
    </div>
  );
}
