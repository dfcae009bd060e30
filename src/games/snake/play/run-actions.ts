/** What can be done with a finished run, from a card, a replay or a list. */
import { signal } from '@preact/signals-core';
import { readAddress } from '../../../shell/links/address.ts';
import { describeLink } from '../../../shell/links/describe.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { navigate } from '../../../shell/router.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { share } from '../../../shell/ui/share-dialog.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import type { Game } from '../rules/game.ts';
import { onClock, winningTime } from '../run/time.ts';
import { type SharedRun, writeRunCode } from '../storage/run-code.ts';
import { type StoredRun, recordOf } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import { describeWithGoal, shortDate } from './describe.ts';

/** The last finished run, so that it can be watched even where nothing can be stored. */
export const lastFinished = signal<StoredRun | undefined>(undefined);

export const watchRun = ({ id }: StoredRun) => navigate(`#/replay/${id}`);

export function sharedRunOf(stored: StoredRun | undefined): SharedRun {
  const record = stored && recordOf(stored);
  if (!record) throw new Refusal(runWords.gone);
  return { record, stats: stored.facts };
}

export function raceRun(run: () => SharedRun): Promise<void> {
  return attempt(runWords.race, async () => navigate(`#/race/${await writeRunCode(run())}`, { fresh: true }));
}

interface Sharing {
  readonly message?: string;
  /** Takes the place of the run's own link. */
  readonly link?: string;
  /** Where the run was played, if it was on this device. */
  readonly playedAt?: string;
}

async function describeRun({ record, stats }: SharedRun, last: Game, playedAt = ''): Promise<string> {
  const {
    kind,
    title = describeWithGoal(record.setup),
    date,
  } = (playedAt && (await describeLink(readAddress(playedAt)))) || {};
  const played = [kind ?? [], date ? shortDate(date) : [], title].flat().join(' · ');
  const [timeMs, isMine] = [winningTime(last), !!playedAt && !stats.assisted];
  return timeMs
    ? runWords.shareWin(played, onClock(timeMs), isMine)
    : runWords.shareText(played, last.snakes[0]!.score, isMine);
}

export function shareRun(run: SharedRun, last: Game, { message, link, playedAt }: Sharing): Promise<void> {
  const picture = async () => (await import('./share-picture.ts')).snapshotOf(last);
  return attempt(uiWords.share, async () =>
    share({
      hash: link ?? `#/watch/${await writeRunCode(run)}`,
      message: message ?? (await describeRun(run, last, playedAt)),
      picture,
    }),
  );
}
