/** What can be done with a finished run, from a card, a replay or a list. */
import { signal } from '@preact/signals-core';
import { Refusal } from '../../../shell/refusal.ts';
import { navigate } from '../../../shell/router.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import { attempt } from '../../../shell/ui/attempt.tsx';
import { share } from '../../../shell/ui/share-dialog.tsx';
import type { Game } from '../rules/game.ts';
import { type SharedRun, writeRunCode } from '../storage/run-code.ts';
import { type KeptRun, recordOf } from '../storage/stored-run.ts';
import { cardWords } from './words.ts';

/** So that it can be watched even where nothing can be stored. */
export const lastFinished = signal<KeptRun | undefined>(undefined);

export const watchRun = ({ id }: KeptRun) => navigate(`#/replay/${id}`);

export function sharedRunOf(kept: KeptRun | undefined): SharedRun {
  const record = kept && recordOf(kept);
  if (!record) throw new Refusal(keepingWords.watch.gone);
  return { record, facts: kept.facts };
}

export function raceRun(run: () => SharedRun): Promise<void> {
  return attempt(keepingWords.watch.race, async () =>
    navigate(`#/race/${await writeRunCode(run())}`, { fresh: true }),
  );
}

export function shareRun(
  run: SharedRun,
  last: Game,
  message = keepingWords.share.boast(last.snakes[0]!.score),
): Promise<void> {
  const picture = async () => (await import('./share-picture.ts')).snapshotOf(last);
  return attempt(cardWords.share, async () =>
    share({ hash: `#/watch/${await writeRunCode(run)}`, message, picture }),
  );
}
