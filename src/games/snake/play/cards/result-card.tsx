import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Figures } from '../../../../shell/ui/figures.tsx';
import { words } from '../../../../shell/words.ts';
import type { Take } from '../../run/run.ts';
import { PORTRAIT_UNITS, paintPortrait } from '../../view/vignettes.ts';
import { look } from '../board.ts';
import type { Match } from '../match.ts';
import { Picture } from '../picture.tsx';
import type { Result } from '../recorder.ts';
import { cardWords } from '../words.ts';
import { AfterRun } from './after-run.tsx';
import { headPlace } from './head-place.ts';
import { causeOf, titleOf } from './outcome.ts';
import type { CardProps } from './play-cards.tsx';

function noteOn(run: Take, match: Match): string | undefined {
  if (run.facts.assisted) return cardWords.assisted;
  return run.facts.rewound ? cardWords.rewound : match.verdict?.(run);
}

export function ResultCard({ screen, keeper, result }: CardProps & { result: Result }) {
  const { run, kept, isBest } = result;
  const { game } = run;
  const note = noteOn(run, screen.match);
  const onward = screen.match.onward?.(run);
  return (
    <section
      class="card result"
      data-modal
      data-end={game.end}
      inert={screen.deaf.value}
      {...headPlace(game)}
    >
      <header>
        <Picture
          class="portrait"
          width={PORTRAIT_UNITS}
          height={PORTRAIT_UNITS}
          of={[game]}
          paint={(context) => paintPortrait(context, look.peek(), game.end === 'won')}
        />
        <div>
          <h2>{titleOf(game)}</h2>
          <p>{causeOf(game)}</p>
        </div>
      </header>
      {screen.match.summary?.(run) ?? (
        <Figures
          leading={isBest ? 2 : 1}
          of={{
            [words.hud.score]: kept.score,
            [isBest ? cardWords.newBest : words.hud.best]: keeper.best.value,
          }}
        />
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
