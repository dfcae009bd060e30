import { useAnnouncement } from '../../../../shell/cards.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Card } from '../../../../shell/ui/card.tsx';
import { Figures } from '../../../../shell/ui/figures.tsx';
import { share } from '../../../../shell/ui/share-dialog.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { watchRun } from '../../play/run-actions.ts';
import '../../play/styles/cards.css';
import { cardWords } from '../../play/words.ts';
import { SealMark } from '../seal-mark.tsx';
import { puzzleWords as text } from '../words.ts';
import { headlineOf, useMilestone } from './milestone.tsx';
import type { Solved } from './progress.ts';
import type { PuzzleSession } from './puzzle-session.ts';

export function SolvedCard({ session, solved }: { session: PuzzleSession; solved: Solved }) {
  const { puzzle, progress } = session;
  const { moves, isGold, run, milestone } = solved;
  const { par } = puzzle;
  const streak = puzzle.streak?.(progress.seals.value);
  const title = isGold ? text.solved.gold : text.solved.plain;
  const verdict = run.facts.assisted
    ? text.earnsNoSeal
    : isGold
      ? text.solved.inPar
      : moves > par
        ? text.solved.overPar(moves - par)
        : text.solved.hinted;
  const news = milestone && headlineOf(milestone);
  useAnnouncement([title, verdict, news].join(' ').trim());
  useMilestone(milestone, progress);
  // The text gives away no move.
  const message = text.shareText({
    title: puzzle.title,
    moves,
    par,
    isGold,
    isHinted: progress.isHinted,
    streak,
  });
  return (
    <Card class="result won solved" isModal ignoresInput={session.ignoresInput.value}>
      <header>
        <SealMark isGold={isGold} />
        <div>
          <h2>{title}</h2>
          <p>
            {verdict} {news && <b>{news}</b>}
          </p>
        </div>
      </header>
      {streak !== undefined && (
        <Figures of={{ [text.moves]: moves, [text.par]: par, [text.streak]: streak }} />
      )}
      <div class="button-row">
        <Button kind="tool" icon="watch" onClick={() => watchRun(run)}>
          {cardWords.watch}
        </Button>
        <Button
          kind="tool"
          icon="share"
          onClick={() => share({ hash: puzzle.sharedLink ?? puzzle.link, message })}
        >
          {uiWords.share}
        </Button>
        <Button kind="main" onClick={() => progress.goOn()}>
          {puzzle.next(progress.seals.value).label}
        </Button>
      </div>
    </Card>
  );
}
