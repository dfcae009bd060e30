import { mountCards } from '../../../../shell/cards.ts';
import { useAnnouncement } from '../../../../shell/ui/announcement.ts';
import type { Pilot } from '../pilot.ts';
import type { Keeper } from '../recorder.ts';
import type { PlayScreen } from '../run-session.ts';
import { spokenOutcome } from './outcome.ts';
import { PauseCard } from './pause-card.tsx';
import { PilotCard } from './pilot-card.tsx';
import { ResultCard } from './result-card.tsx';

export interface CardProps {
  screen: PlayScreen;
  keeper: Keeper;
  pilot: Pilot;
}

export const mountPlayCards = (props: CardProps) => mountCards(<Cards {...props} />);

function Cards(props: CardProps) {
  const { phase, countdown } = props.screen.run.value;
  const result = props.keeper.result.value;
  useAnnouncement(result ? spokenOutcome(result.run.game) : '');
  if (phase.value === 'over' && result) return <ResultCard {...props} result={result} />;
  return (
    <>
      {phase.value === 'paused' && countdown.value === 0 && <PauseCard {...props} />}
      {props.pilot.makeBot.value ? <PilotCard pilot={props.pilot} /> : <span hidden />}
    </>
  );
}
