import { Button } from '../../../../shell/ui/button.tsx';
import { Card } from '../../../../shell/ui/card.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import type { PilotName } from '../../setups/choice.ts';
import { PILOT_ICON, RESTART_ICON } from '../icons.ts';
import { cardWords } from '../words.ts';
import { AfterRun } from './after-run.tsx';
import { causeOf } from './outcome.ts';
import type { CardProps } from './play-cards.tsx';

export function PauseCard(props: CardProps) {
  const { screen, recorder, pilot } = props;
  const { game } = screen.run.value;
  // Some presets go straight from a crash to a fresh game, paused.
  const last = game.steps === 0 ? recorder.result.value : undefined;
  return (
    <Card class="pause" ignoresInput={screen.ignoresInput.value}>
      <header>
        <h2>{last ? cardWords.lastScore(last.stored.score) : uiWords.paused}</h2>
        {last && <p class="aside problem">{causeOf(last.run.game)}</p>}
        <p class="aside">{cardWords.pausedHint}</p>
      </header>
      <Button kind="main" onClick={() => screen.resume()}>
        {uiWords.resume}
      </Button>
      {last ? (
        <AfterRun screen={screen} result={last} />
      ) : (
        <div class="button-row">
          <Button kind="tool" icon={RESTART_ICON} onClick={() => recorder.restart()}>
            {cardWords.restart}
          </Button>
          {!pilot.makeBot.value && <PilotButtons {...props} />}
        </div>
      )}
    </Card>
  );
}

function PilotButtons({ screen, pilot }: CardProps) {
  const engage = (name: PilotName) => () => pilot.engage(name).then(() => screen.run.peek().play());
  return (
    <>
      <Button kind="tool" icon={PILOT_ICON} onClick={engage('on')}>
        {cardWords.autopilot}
      </Button>
      {screen.match.playOptions.hasDemo && (
        <Button kind="tool" icon="watch" onClick={engage('greedy')}>
          {cardWords.demo}
        </Button>
      )}
    </>
  );
}
