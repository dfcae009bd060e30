import { mountCards } from '../../../shell/cards.ts';
import { navigate } from '../../../shell/router.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Range } from '../../../shell/ui/range.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { marksOf } from '../play/describe.ts';
import { RACE_ICON } from '../play/icons.ts';
import { raceRun, shareRun } from '../play/run-actions.ts';
import { SpeedPicker } from '../play/speed-picker.tsx';
import '../play/styles/cards.css';
import { cardWords } from '../play/words.ts';
import { runWords } from '../storage/words.ts';
import { SPEEDS } from './playback.ts';
import type { ReplaySession } from './replay-session.ts';
import { replayWords } from './words.ts';

const text = replayWords;

export const mountReplayCard = (screen: ReplaySession) => mountCards(<ReplayCard screen={screen} />);

function ReplayCard({ screen }: { screen: ReplaySession }) {
  const { playback, run, againLink } = screen;
  const toggle = {
    playing: words.hud.pause,
    paused: uiWords.resume,
    ready: uiWords.resume,
    over: cardWords.watch,
  }[playback.phase.value];
  const marks = marksOf(run.stats);
  return (
    <section class="card watch" data-no-swipe>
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
        <Button kind="tool" icon={RACE_ICON} onClick={() => raceRun(() => run)}>
          {runWords.raceIt}
        </Button>
        {againLink && (
          <Button kind="tool" icon="play" onClick={() => navigate(againLink, { fresh: true })}>
            {uiWords.playAgain}
          </Button>
        )}
        <Button
          kind="tool"
          icon="share"
          onClick={() => shareRun(run, playback.timeline.last, { playedAt: againLink })}
        >
          {uiWords.share}
        </Button>
      </div>
    </section>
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
