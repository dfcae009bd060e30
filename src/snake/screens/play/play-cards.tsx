import '@preact/signals';
import { render } from 'preact';
import { attempt } from '../../../shell/attempt.tsx';
import { parts } from '../../../shell/hud.ts';
import { withProgress } from '../../../shell/progress.tsx';
import { navigate } from '../../../shell/router.ts';
import { useAnnouncement } from '../../../shell/ui/announcement.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { SpeedPicker } from '../../../shell/ui/speed-picker.tsx';
import { cardWords } from '../../../shell/words/cards.ts';
import { words } from '../../../shell/words/first.ts';
import type { PilotName } from '../../content/choice.ts';
import type { Take } from '../../play/run.ts';
import { playThrough } from '../../play/timeline.ts';
import type { Game } from '../../rules/game.ts';
import { OUTSIDE, columnOf, neighbour, rowOf } from '../../rules/grid.ts';
import { recordUntil } from '../../rules/record.ts';
import { headCell } from '../../rules/snake.ts';
import { PORTRAIT_UNITS, paintPortrait } from '../../view/vignettes.ts';
import { look } from '../board.ts';
import { Picture } from '../picture.tsx';
import { shareRun, watchRun } from '../run-actions.ts';
import type { Keeper, Result } from './keeper.ts';
import { PILOT_SPEEDS, type Pilot } from './pilot.ts';
import type { PlayScreen } from './play-screen.ts';

const REWIND_MS = 3000;
const FEWEST_REWOUND_STEPS = 5;

interface Props {
  screen: PlayScreen;
  keeper: Keeper;
  pilot: Pilot;
}

export function mountCards(props: Props): () => void {
  render(<Cards {...props} />, parts.cards);
  return () => render(null, parts.cards);
}

function Cards(props: Props) {
  const { phase, countdown } = props.screen.run.value;
  const result = props.keeper.result.value;
  useAnnouncement(
    result ? cardWords.spoken(titleOf(result.run.game), causeOf(result.run.game), result.kept.score) : '',
  );
  if (phase.value === 'over' && result) return <ResultCard {...props} result={result} />;
  return (
    <>
      {phase.value === 'paused' && countdown.value === 0 && <PauseCard {...props} />}
      {props.pilot.makeBot.value ? <PilotCard {...props} /> : <span hidden />}
    </>
  );
}

async function rewind(screen: PlayScreen, { record, game, facts }: Take): Promise<void> {
  const backSteps = Math.max(FEWEST_REWOUND_STEPS, Math.ceil(REWIND_MS / game.stepMs));
  const earlier = recordUntil(record, Math.max(0, record.steps - backSteps));
  const take = {
    record: earlier,
    game: await withProgress(playThrough(earlier)),
    facts: { ...structuredClone(facts), rewound: true },
  };
  screen.goOnFrom(take, 'paused');
}

function AfterRun({ screen, result: { run, kept } }: { screen: PlayScreen; result: Result }) {
  return (
    <div class="button-row">
      <Button kind="tool" icon="watch" onClick={() => watchRun(kept)}>
        {cardWords.watch}
      </Button>
      {run.game.end !== 'won' && (
        <Button
          kind="tool"
          icon="rewind"
          onClick={() => attempt(cardWords.rewind, () => rewind(screen, run))}
        >
          {cardWords.rewind}
        </Button>
      )}
      <Button kind="tool" icon="share" onClick={() => shareRun(run, run.game, screen.match.boast?.(run))}>
        {cardWords.share}
      </Button>
    </div>
  );
}

/** Lets the style sheet keep a card clear of the head. */
function whereIsHead({ setup, snakes }: Game) {
  const head = headCell(snakes[0]!);
  return {
    'data-head': rowOf(setup, head) < setup.height / 2 ? 'top' : 'bottom',
    'data-low': rowOf(setup, head) >= setup.height * 0.7,
    'data-side': columnOf(setup, head) < setup.width / 2 ? 'left' : 'right',
  };
}

function PilotCard({ pilot }: Props) {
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

function PilotButtons({ screen, pilot }: Props) {
  const engage = (name: PilotName) => () => pilot.engage(name).then(() => screen.run.peek().play());
  return (
    <>
      <IconButton icon="pilot" label={cardWords.autopilot} onClick={engage('on')} />
      {screen.match.manner.hasDemo && (
        <IconButton icon="watch" label={cardWords.demo} onClick={engage('greedy')} />
      )}
    </>
  );
}

function PauseCard(props: Props) {
  const { screen, keeper, pilot } = props;
  const { game } = screen.run.value;
  const last = game.steps === 0 ? keeper.result.value : undefined;
  return (
    <section class="card pause" inert={screen.deaf.value} {...whereIsHead(game)}>
      <div>
        <h2>{last ? cardWords.lastScore(last.kept.score) : cardWords.paused}</h2>
        {last && <p class="aside problem">{causeOf(last.run.game)}</p>}
        <p class="aside">{cardWords.pausedHint}</p>
      </div>
      <Button kind="main" onClick={() => screen.resume()}>
        {cardWords.resume}
      </Button>
      {last ? (
        <AfterRun screen={screen} result={last} />
      ) : (
        !pilot.makeBot.value && <PilotButtons {...props} />
      )}
    </section>
  );
}

const titleOf = ({ end }: Game) => (end === 'won' ? cardWords.won : words.hud.gameOver);

function causeOf({ setup, snakes, end, eaten }: Game): string {
  if (end === 'won' && eaten >= setup.goal && setup.goal > 0) return cardWords.ends.goal;
  const snake = snakes[0]!;
  const facesEdge = neighbour(setup, headCell(snake), snake.heading) === OUTSIDE;
  return cardWords.ends[end === 'wall' && facesEdge ? 'edge' : end!];
}

function ResultCard({ screen, keeper, result }: Props & { result: Result }) {
  const { run, isBest } = result;
  const { game, facts } = run;
  const note = facts.assisted
    ? cardWords.assisted
    : facts.rewound
      ? cardWords.rewound
      : screen.match.verdict?.(run);
  const won = game.end === 'won';
  const onward = screen.match.onward?.(run);
  return (
    <section class="card result" data-modal inert={screen.deaf.value} {...whereIsHead(game)}>
      <header>
        <Picture
          class="portrait"
          width={PORTRAIT_UNITS}
          height={PORTRAIT_UNITS}
          paint={(context) => paintPortrait(context, look.peek(), won)}
        />
        <div>
          <h2>{titleOf(game)}</h2>
          <p>{causeOf(game)}</p>
        </div>
      </header>
      {screen.match.summary?.(run) ?? (
        <dl class="figures">
          <div class="lead">
            <dt class="legend">{words.hud.score}</dt>
            <dd>{words.number(game.snakes[0]!.score)}</dd>
          </div>
          <div class={isBest ? 'lead' : ''}>
            <dt class="legend">{isBest ? cardWords.newBest : words.hud.best}</dt>
            <dd>{words.number(keeper.best.value)}</dd>
          </div>
        </dl>
      )}
      {note && <p class="aside">{note}</p>}
      <div class="button-row">
        <Button kind={onward ? 'plain' : 'main'} onClick={() => screen.playAgain()}>
          {cardWords.playAgain}
        </Button>
        {onward && (
          <Button kind="main" onClick={() => navigate(onward.link)}>
            {onward.label}
          </Button>
        )}
      </div>
      <AfterRun screen={screen} result={result} />
    </section>
  );
}
