import { mountCards, useAnnouncement } from '../../../../shell/cards.ts';
import { words } from '../../../../shell/words.ts';
import { prepareSounds } from '../feedback.ts';
import { Pilot } from '../pilot.ts';
import { Recorder } from '../recorder.ts';
import type { RunSession } from '../run-session.ts';
import '../styles/cards.css';
import { spokenOutcome } from './outcome.ts';
import { PauseCard } from './pause-card.tsx';
import { PilotCard } from './pilot-card.tsx';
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
  // Or the first score of four figures would pay for starting `Intl`.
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
