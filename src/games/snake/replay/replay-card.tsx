import { mountCards } from '../../../shell/cards.ts';
import { navigate } from '../../../shell/router.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Range } from '../../../shell/ui/range.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { CrashMark } from '../play/cards/crash-mark.tsx';
import { boardPlayfield } from '../play/cards/playfield.ts';
import { marksOf } from '../play/describe.ts';
import { PILOT_ICON, RACE_ICON } from '../play/icons.ts';
import { raceRun, shareRun } from '../play/run-actions.ts';
import { SpeedPicker } from '../play/speed-picker.tsx';
import '../play/styles/cards.css';
import { cardWords } from '../play/words.ts';
import { recordUntil } from '../rules/record.ts';
import { isPuzzle } from '../rules/setup.ts';
import { type SharedRun, writeRunCode } from '../storage/run-code.ts';
import { runWords } from '../storage/words.ts';
import { type Playback, SPEEDS } from './playback.ts';
import type { ReplaySession } from './replay-session.ts';
import { replayWords } from './words.ts';

const text = replayWords;

export const mountReplayCard = (screen: ReplaySession) =>
  mountCards(
    <ReplayCard screen={screen} />,
    boardPlayfield(() => screen.playback.game),
  );

function ReplayCard({ screen }: { screen: ReplaySession }) {
  const { playback, run, own } = screen;
  const toggle = {
    playing: words.hud.pause,
    paused: uiWords.resume,
    ready: uiWords.resume,
    over: cardWords.watch,
  }[playback.phase.value];
  const marks = marksOf(run.stats);
  return (
    <section class="card watch" data-no-swipe data-keep-clear>
      {playback.phase.value === 'over' && <CrashMark game={playback.game} />}
      <div class="scrubber">
        <IconButton
          icon={playback.phase.value === 'playing' ? 'pause' : 'play'}
          label={toggle}
          onClick={() => screen.toggle()}
        />
        <Position screen={screen} />
        <SpeedPicker speed={playback.speed} speeds={SPEEDS} />
      </div>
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
    </section>
  );
}

function takeOver({ record, stats }: SharedRun, { game }: Playback): Promise<void> {
  // At the very end there would be nothing left to play.
  const until = recordUntil(record, game.end ? game.steps - 1 : game.steps);
  return attempt(cardWords.takeOver, async () =>
    navigate(`#/practice/${await writeRunCode({ record: until, stats })}`, { fresh: true }),
  );
}

/** A component of its own, since it changes at every step. */
function Position({ screen }: { screen: ReplaySession }) {
  const { step, timeline } = screen.playback;
  return (
    <Range
      min={0}
      max={timeline.last.steps}
      value={step.value}
      name={text.position}
      text={text.step(step.value, timeline.last.steps)}
      onChange={(to) => screen.seek(to)}
    />
  );
}
