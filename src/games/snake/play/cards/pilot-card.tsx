import { Button } from '../../../../shell/ui/button.tsx';
import { PILOT_SPEEDS, type Pilot } from '../pilot.ts';
import { SpeedPicker } from '../speed-picker.tsx';
import { cardWords } from '../words.ts';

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
