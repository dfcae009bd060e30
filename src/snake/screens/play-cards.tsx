import '@preact/signals';
import { render } from 'preact';
import { parts } from '../../shell/hud.ts';
import { Button } from '../../shell/ui/button.tsx';
import { words } from '../../shell/words.ts';
import type { Game } from '../rules/game.ts';
import { OUTSIDE, columnOf, neighbour, rowOf } from '../rules/grid.ts';
import { headCell } from '../rules/snake.ts';
import { PORTRAIT_UNITS, paintPortrait } from '../view/vignettes.ts';
import { look } from './board.ts';
import { Picture } from './picture.tsx';
import type { PlayScreen, Result } from './play-screen.ts';

export function mountCards(screen: PlayScreen): () => void {
  render(<Cards screen={screen} />, parts.cards);
  return () => render(null, parts.cards);
}

function Cards({ screen }: { screen: PlayScreen }) {
  const { phase, countdown } = screen.run.value;
  const result = screen.result.value;
  if (phase.value === 'over' && result) return <ResultCard screen={screen} result={result} />;
  return phase.value === 'paused' && countdown.value === 0 ? <PauseCard screen={screen} /> : null;
}

/** Lets the style sheet keep a card clear of the head. */
function whereIsHead({ setup, snakes }: Game) {
  const head = headCell(snakes[0]!);
  return {
    'data-head': rowOf(setup, head) < setup.height / 2 ? 'top' : 'bottom',
    'data-side': columnOf(setup, head) < setup.width / 2 ? 'left' : 'right',
  };
}

function PauseCard({ screen }: { screen: PlayScreen }) {
  const { game } = screen.run.value;
  const last = game.steps === 0 ? screen.result.value : undefined;
  return (
    <section class="card pause" inert={screen.deaf.value} {...whereIsHead(game)}>
      <div>
        <h2>{last ? words.cards.lastScore(last.game.snakes[0]!.score) : words.cards.paused}</h2>
        {last && <p class="aside problem">{causeOf(last.game)}</p>}
        <p class="aside">{words.cards.pausedHint}</p>
      </div>
      <Button kind="main" onClick={() => screen.resume()}>
        {words.cards.resume}
      </Button>
    </section>
  );
}

function causeOf({ setup, snakes, end }: Game): string {
  const snake = snakes[0]!;
  const facesEdge = neighbour(setup, headCell(snake), snake.heading) === OUTSIDE;
  return words.cards.ends[end === 'wall' && facesEdge ? 'edge' : end!];
}

function ResultCard({ screen, result }: { screen: PlayScreen; result: Result }) {
  const { game, assisted, isBest } = result;
  const won = game.end === 'won';
  return (
    <section class="card result" inert={screen.deaf.value} {...whereIsHead(game)}>
      <header>
        <Picture
          class="portrait"
          width={PORTRAIT_UNITS}
          height={PORTRAIT_UNITS}
          paint={(context) => paintPortrait(context, look.peek(), won)}
        />
        <div>
          <h2>{won ? words.cards.won : words.cards.gameOver}</h2>
          <p>{causeOf(game)}</p>
        </div>
      </header>
      <dl class="figures">
        <div class="lead">
          <dt class="legend">{words.hud.score}</dt>
          <dd>{words.number(game.snakes[0]!.score)}</dd>
        </div>
        <div class={isBest ? 'lead' : ''}>
          <dt class="legend">{isBest ? words.cards.newBest : words.hud.best}</dt>
          <dd>{words.number(screen.best.value)}</dd>
        </div>
      </dl>
      {assisted && <p class="aside">{words.cards.assisted}</p>}
      <Button kind="main" onClick={() => screen.playAgain()}>
        {words.cards.playAgain}
      </Button>
    </section>
  );
}
