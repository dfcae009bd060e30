import { effect } from '@preact/signals-core';
import { presses } from '../../../../platform/input/controls.ts';
import { Inside, mountCards, useAnnouncement } from '../../../../shell/cards.ts';
import { part } from '../../../../shell/page-parts.ts';
import { shownScreen } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { words } from '../../../../shell/words.ts';
import { snakeSettings } from '../../settings.ts';
import { recordOf } from '../../storage/stored-run.ts';
import { whileClockIsOn } from '../clock/switch.ts';
import { createFeedback, soundTurn } from '../feedback.ts';
import { PILOT_SPEEDS, Pilot } from '../pilot.ts';
import { Recorder } from '../recorder.ts';
import { RunSession } from '../run-session.ts';
import { SpeedPicker } from '../speed-picker.tsx';
import '../styles/cards.css';
import { cardWords } from '../words.ts';
import { chaseStatus } from './chase.ts';
import { spokenOutcome } from './outcome.ts';
import { PauseCard } from './pause-card.tsx';
import { boardPlayfield } from './playfield.ts';
import { ResultCard } from './result-card.tsx';

export interface CardProps {
  screen: RunSession;
  recorder: Recorder;
  pilot: Pilot;
}

export function addCardsAndSaving(screen: RunSession): void {
  const pilot = new Pilot(screen);
  const recorder = new Recorder(screen, pilot);
  screen.comeBack = () => resultAgain(screen);
  screen.lateStatus = chaseStatus(screen.match, screen.run.peek().game.setup);
  screen.showProgress(screen.run.peek());
  screen.onClose(
    screen.turns.on(soundTurn),
    effect(() => {
      const [{ game }, giveFeedback] = [screen.run.value, createFeedback(screen.loaded.extras)];
      return screen.steps.on(() => giveFeedback(game, game.events, screen.speed));
    }),
    whileClockIsOn({
      playing: () => screen.run.value,
      splits: { best: () => recordToBeat(screen, recorder), onStep: screen.steps.on },
    }),
    mountCards(
      <Cards screen={screen} recorder={recorder} pilot={pilot} />,
      boardPlayfield(() => screen.run.peek().game),
    ),
    presses.on(({ control }) => {
      if (control !== 'restart' || !screen.busy.peek() || shownScreen.peek() !== screen) return;
      // A level is tried many times, so its card need not be waited for.
      const isTooSoon = screen.ignoresInput.peek() && !screen.match.par;
      if (!snakeSettings.runClock.value && (screen.isMoving.peek() || isTooSoon)) return;
      screen.ignoresInput.value = false;
      recorder.restart();
    }),
  );
  // Starts `Intl` now, or the first score over 999 would stall a frame.
  words.number(1000);
}

function recordToBeat({ match }: RunSession, { best }: Recorder) {
  return match.toBeat ? match.toBeat.record : best.value && recordOf(best.value);
}

function resultAgain({ finished, run, match, loaded }: RunSession): (() => RunSession) | undefined {
  const [ended, { game }] = [finished.peek(), run.peek()];
  // Some presets show their result over the next game, until that moves.
  if (!ended || (game.steps > 0 && !game.end)) return undefined;
  return () => new RunSession(match, loaded, ended, 'paused');
}

function Cards(props: CardProps) {
  const { phase, countdown } = props.screen.run.value;
  const result = props.recorder.result.value;
  useAnnouncement(result ? spokenOutcome(result.run.game) : '');
  const { introButton } = props.screen.match;
  if (phase.value === 'over' && result) return <ResultCard {...props} result={result} />;
  return (
    <>
      {introButton && <Inside part={part('intro-button')}>{introButton}</Inside>}
      {phase.value === 'paused' && countdown.value === 0 && <PauseCard {...props} />}
      {props.pilot.makeBot.value ? <PilotCard pilot={props.pilot} /> : <span hidden />}
    </>
  );
}

function PilotCard({ pilot }: { pilot: Pilot }) {
  return (
    <section class="card watch pilot" data-no-swipe data-keep-clear>
      <h2>{cardWords.autopilot}</h2>
      <div class="button-row">
        <Button onClick={() => pilot.release()}>{cardWords.takeOver}</Button>
        <SpeedPicker speed={pilot.speed} speeds={PILOT_SPEEDS} />
      </div>
    </section>
  );
}
