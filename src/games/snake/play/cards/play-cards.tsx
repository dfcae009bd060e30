import { mountCards, useAnnouncement } from '../../../../shell/cards.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { words } from '../../../../shell/words.ts';
import { prepareSounds } from '../feedback.ts';
import { PILOT_SPEEDS, Pilot } from '../pilot.ts';
import { Recorder } from '../recorder.ts';
import type { RunSession } from '../run-session.ts';
import { SpeedPicker } from '../speed-picker.tsx';
import '../styles/cards.css';
import { cardWords } from '../words.ts';
import { spokenOutcome } from './outcome.ts';
import { PauseCard } from './pause-card.tsx';
import { ResultCard } from './result-card.tsx';

export interface CardProps {
  screen: RunSession;
  recorder: Recorder;
  pilot: Pilot;
}

export function addCardsAndSaving(screen: RunSession): void {
  const pilot = new Pilot(screen);
  const recorder = new Recorder(screen, pilot);
  screen.onClose(mountCards(<Cards screen={screen} recorder={recorder} pilot={pilot} />));
  // Starts `Intl` now, or the first score over 999 would stall a frame.
  words.number(1000);
  void prepareSounds(screen.loaded.extras);
}

function Cards(props: CardProps) {
  const { phase, countdown } = props.screen.run.value;
  const result = props.recorder.result.value;
  useAnnouncement(result ? spokenOutcome(result.run.game) : '');
  if (phase.value === 'over' && result) return <ResultCard {...props} result={result} />;
  return (
    <>
      {phase.value === 'paused' && countdown.value === 0 && <PauseCard {...props} />}
      {props.pilot.makeBot.value ? <PilotCard pilot={props.pilot} /> : <span hidden />}
    </>
  );
}

function PilotCard({ pilot }: { pilot: Pilot }) {
  return (
    <section class="card watch pilot" data-no-swipe>
      <h2>{cardWords.autopilot}</h2>
      <div class="button-row">
        <Button onClick={() => pilot.release()}>{cardWords.takeOver}</Button>
        <SpeedPicker speed={pilot.speed} speeds={PILOT_SPEEDS} />
      </div>
    </section>
  );
}
