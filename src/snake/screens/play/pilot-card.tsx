import { Button } from '../../../shell/ui/button.tsx';
import { SpeedPicker } from '../../../shell/ui/speed-picker.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import { PILOT_SPEEDS, type Pilot } from './pilot.ts';

export function PilotCard({ pilot }: { pilot: Pilot }) {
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
