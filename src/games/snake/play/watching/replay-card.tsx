import { mountCards } from '../../../../shell/cards.ts';
import { IconButton } from '../../../../shell/ui/button.tsx';
import { Range } from '../../../../shell/ui/range.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { words } from '../../../../shell/words.ts';
import { CrashMark } from '../cards/crash-mark.tsx';
import { boardPlayfield } from '../cards/playfield.ts';
import { SpeedPicker } from '../speed-picker.tsx';
import '../styles/cards.css';
import { cardWords } from '../words.ts';
import { SPEEDS } from './playback.ts';
import type { ReplaySession } from './replay-session.ts';
import { replayWords } from './words.ts';

const text = replayWords;

export const mountReplayCard = (screen: ReplaySession) =>
  mountCards(
    <ReplayCard screen={screen} />,
    boardPlayfield(() => screen.playback.game),
  );

function ReplayCard({ screen }: { screen: ReplaySession }) {
  const { playback, showing } = screen;
  const toggle = {
    playing: words.hud.pause,
    paused: uiWords.resume,
    ready: uiWords.resume,
    over: cardWords.watch,
  }[playback.phase.value];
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
      {showing.toolsFor(playback)}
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
