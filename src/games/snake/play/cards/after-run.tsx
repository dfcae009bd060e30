import { attempt } from '../../../../shell/ui/attempt.tsx';
import { Button } from '../../../../shell/ui/button.tsx';
import { withProgress } from '../../../../shell/ui/progress.tsx';
import { recordUntil } from '../../rules/record.ts';
import type { Take } from '../../run/run.ts';
import { playThrough } from '../../run/timeline.ts';
import type { Result } from '../recorder.ts';
import { shareRun, watchRun } from '../run-actions.ts';
import type { PlayScreen } from '../run-session.ts';
import { cardWords } from '../words.ts';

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
