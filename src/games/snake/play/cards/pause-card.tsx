import { Button, IconButton } from '../../../../shell/ui/button.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import type { PilotName } from '../../setups/choice.ts';
import { PILOT_ICON } from '../icons.ts';
import { cardWords } from '../words.ts';
import { AfterRun } from './after-run.tsx';
import { headPlace } from './head-place.ts';
import { causeOf } from './outcome.ts';
import type { CardProps } from './play-cards.tsx';

export function PauseCard(props: CardProps) {
  const { screen, recorder, pilot } = props;
  const { game } = screen.run.value;
  // Some presets go straight from a crash to a fresh game, paused.
  const last = game.steps === 0 ? recorder.result.value : undefined;
  return (
    <section class="card pause" inert={screen.ignoresInput.value} {...headPlace(game)}>
      <div>
        <h2>{last ? cardWords.lastScore(last.stored.score) : uiWords.paused}</h2>
        {last && <p class="aside problem">{causeOf(last.run.game)}</p>}
        <p class="aside">{cardWords.pausedHint}</p>
      </div>
      <Button kind="main" onClick={() => screen.resume()}>
        {uiWords.resume}
      </Button>
      {last ? (
        <AfterRun screen={screen} result={last} />
      ) : (
        !pilot.makeBot.value && <PilotButtons {...props} />
      )}
    </section>
  );
}

function PilotButtons({ screen, pilot }: CardProps) {
  const engage = (name: PilotName) => () => pilot.engage(name).then(() => screen.run.peek().play());
  return (
    <>
      <IconButton icon={PILOT_ICON} label={cardWords.autopilot} onClick={engage('on')} />
      {screen.match.playOptions.hasDemo && (
        <IconButton icon="watch" label={cardWords.demo} onClick={engage('greedy')} />
      )}
    </>
  );
}
