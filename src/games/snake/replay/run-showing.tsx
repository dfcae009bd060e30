import { navigate } from '../../../shell/router.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { marksOf } from '../play/describe.ts';
import { PILOT_ICON, RACE_ICON } from '../play/icons.ts';
import { raceRun, shareRun } from '../play/run-actions.ts';
import type { Playback } from '../play/watching/playback.ts';
import type { Showing } from '../play/watching/replay-session.ts';
import { replayWords } from '../play/watching/words.ts';
import { cardWords } from '../play/words.ts';
import type { Game } from '../rules/game.ts';
import { recordUntil } from '../rules/record.ts';
import { isPuzzle } from '../rules/setup.ts';
import { onClock, timeOf } from '../run/time.ts';
import { type SharedRun, writeRunCode } from '../storage/run-code.ts';
import { runWords } from '../storage/words.ts';

/** What is known of a run that is the player's own. */
export interface OwnRun {
  readonly againLink: string;
  /** Its result card lies behind the replay, in the history. */
  readonly isJustPlayed: boolean;
}

const scoreOf = ({ snakes }: Game) => snakes[0]!.score;

export function runShowing(run: SharedRun, last: Game, own?: OwnRun): Showing {
  const status = runWords.timeOf(onClock(timeOf(last)));
  return {
    scoreOf,
    best: [scoreOf(last), replayWords.final],
    statusOf: () => status,
    toolsFor: (playback) => <RunTools run={run} playback={playback} own={own} />,
  };
}

function RunTools({ run, playback, own }: { run: SharedRun; playback: Playback; own?: OwnRun }) {
  const marks = marksOf(run.stats);
  return (
    <>
      {marks.length > 0 && <p class="aside problem">{marks.join(' · ')}</p>}
      <div class="button-row">
        {own?.isJustPlayed && (
          <Button kind="tool" icon="back" onClick={() => history.back()}>
            {words.back}
          </Button>
        )}
        {!isPuzzle(run.record.setup) && (
          <Button kind="tool" icon={RACE_ICON} onClick={() => raceRun(() => run)}>
            {runWords.raceIt}
          </Button>
        )}
        <Button kind="tool" icon={PILOT_ICON} onClick={() => takeOver(run, playback)}>
          {cardWords.takeOver}
        </Button>
        {own && (
          <Button kind="tool" icon="play" onClick={() => navigate(own.againLink, { fresh: true })}>
            {uiWords.playAgain}
          </Button>
        )}
        <Button
          kind="tool"
          icon="share"
          onClick={() => shareRun(run, playback.timeline.last, { playedAt: own?.againLink })}
        >
          {uiWords.share}
        </Button>
      </div>
    </>
  );
}

function takeOver({ record, stats }: SharedRun, { game }: Playback): Promise<void> {
  // At the very end there would be nothing left to play.
  const until = recordUntil(record, game.end ? game.steps - 1 : game.steps);
  return attempt(cardWords.takeOver, async () =>
    navigate(`#/practice/${await writeRunCode({ record: until, stats })}`, { fresh: true }),
  );
}
