import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Card } from '../../../../shell/ui/card.tsx';
import { Figures } from '../../../../shell/ui/figures.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { words } from '../../../../shell/words.ts';
import { Targets } from '../../medals/marks.tsx';
import type { RunState } from '../../run/run.ts';
import { setsRecords } from '../../run/stats.ts';
import { onClock, timeOf } from '../../run/time.ts';
import { snakeSettings } from '../../settings.ts';
import { runWords } from '../../storage/words.ts';
import { PORTRAIT_UNITS, paintPortrait } from '../../view/thumbnails.ts';
import { look } from '../board.ts';
import { figureOf } from '../describe.ts';
import type { Match } from '../match.ts';
import { Picture } from '../picture.tsx';
import type { Result } from '../recorder.ts';
import { cardWords } from '../words.ts';
import { AfterRun } from './after-run.tsx';
import { targetsIn } from './chase.ts';
import { CrashMark } from './crash-mark.tsx';
import { causeOf, titleOf } from './outcome.ts';
import type { CardProps } from './play-cards.tsx';
import { TryNext } from './try-next.tsx';

function noteOn(run: RunState, match: Match): string | undefined {
  if (run.stats.assisted) return cardWords.assisted;
  return run.stats.rewound ? (match.rewoundNote?.(run) ?? cardWords.rewound) : match.verdict?.(run);
}

export function ResultCard({ screen, recorder, result }: CardProps & { result: Result }) {
  const { run, stored, isBest } = result;
  const { game } = run;
  const time = snakeSettings.runClock.value && !stored.timeMs && runWords.timeOf(onClock(timeOf(game)));
  const note = [time, noteOn(run, screen.match)].filter(Boolean).join(' · ');
  const targets = setsRecords(run.stats) && targetsIn(screen.match, game.setup);
  const nextLink = screen.match.nextLink?.(run);
  const leadsOn = nextLink && !nextLink.isAside;
  return (
    <Card
      class={game.end === 'won' ? 'result won' : 'result'}
      isModal
      ignoresInput={screen.ignoresInput.value}
    >
      <CrashMark game={game} />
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
            [stored.timeMs ? runWords.time : words.hud.score]: figureOf(stored),
            [isBest ? uiWords.newBest : words.hud.best]: figureOf(recorder.best.value),
          }}
        />
      )}
      {(targets || note) && (
        <div class="aside notes">
          {targets && <Targets targets={targets} score={stored.score} />}
          {note && <p>{note}</p>}
        </div>
      )}
      <div class="button-row">
        <Button kind={leadsOn ? 'plain' : 'main'} onClick={() => screen.playAgain()}>
          {uiWords.playAgain}
        </Button>
        {nextLink ? (
          <Button kind={leadsOn ? 'main' : 'plain'} onClick={() => navigate(nextLink.link)}>
            {nextLink.label}
          </Button>
        ) : (
          <TryNext />
        )}
      </div>
      <AfterRun screen={screen} result={result} />
    </Card>
  );
}
