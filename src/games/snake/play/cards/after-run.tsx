import { attempt } from '../../../../shell/ui/attempt.tsx';
import { Button } from '../../../../shell/ui/button.tsx';
import { withProgress } from '../../../../shell/ui/progress.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { recordUntil } from '../../rules/record.ts';
import type { RunState } from '../../run/run.ts';
import { playThrough } from '../../run/timeline.ts';
import { REWIND_ICON } from '../icons.ts';
import type { Result } from '../recorder.ts';
import { shareRun, watchRun } from '../run-actions.ts';
import type { RunSession } from '../run-session.ts';
import { cardWords } from '../words.ts';

const REWIND_MS = 3000;
const FEWEST_REWOUND_STEPS = 5;

async function rewind(screen: RunSession, { record, game, stats }: RunState): Promise<void> {
  const backSteps = Math.max(FEWEST_REWOUND_STEPS, Math.ceil(REWIND_MS / game.stepMs));
  const earlier = recordUntil(record, Math.max(0, record.steps - backSteps));
  const state = {
    record: earlier,
    game: await withProgress(playThrough(earlier)),
    stats: { ...structuredClone(stats), rewound: true },
  };
  screen.goOnFrom(state, 'paused');
}

/** The buttons for a run that has just ended. */
export function AfterRun({ screen, result: { run, stored } }: { screen: RunSession; result: Result }) {
  return (
    <div class="button-row">
      <Button kind="tool" icon="watch" onClick={() => watchRun(stored)}>
        {cardWords.watch}
      </Button>
      {run.game.end !== 'won' && (
        <Button
          kind="tool"
          icon={REWIND_ICON}
          onClick={() => attempt(cardWords.rewind, () => rewind(screen, run))}
        >
          {cardWords.rewind}
        </Button>
      )}
      <Button
        kind="tool"
        icon="share"
        onClick={() =>
          shareRun(run, run.game, {
            message: screen.match.shareText?.(run),
            link: screen.match.sharedLink,
            playedAt: screen.match.link,
          })
        }
      >
        {uiWords.share}
      </Button>
    </div>
  );
}
