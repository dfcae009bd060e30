import { mountCards } from '../../../shell/cards.ts';
import { navigate } from '../../../shell/router.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Range } from '../../../shell/ui/range.tsx';
import { words } from '../../../shell/words.ts';
import { marksOf } from '../play/describe.ts';
import { raceRun, shareRun } from '../play/run-actions.ts';
import { SpeedPicker } from '../play/speed-picker.tsx';
import { cardWords } from '../play/words.ts';
import { SPEEDS } from './playback.ts';
import type { WatchScreen } from './replay-session.ts';

const text = keepingWords.watch;

export const mountWatchCard = (screen: WatchScreen) => mountCards(<WatchCard screen={screen} />);

function WatchCard({ screen }: { screen: WatchScreen }) {
  const { playback, run, againLink } = screen;
  const toggle = {
    playing: words.hud.pause,
    paused: cardWords.resume,
    ready: cardWords.resume,
    over: cardWords.watch,
  }[playback.phase.value];
  const marks = marksOf(run.facts);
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
        <Button kind="tool" icon="race" onClick={() => raceRun(() => run)}>
          {text.raceIt}
        </Button>
        {againLink && (
          <Button kind="tool" icon="play" onClick={() => navigate(againLink, { fresh: true })}>
            {cardWords.playAgain}
          </Button>
        )}
        <Button kind="tool" icon="share" onClick={() => shareRun(run, playback.timeline.last)}>
          {cardWords.share}
        </Button>
      </div>
    </section>
  );
}

/** A component of its own, since it changes at every step. */
function Position({ screen }: { screen: WatchScreen }) {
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
