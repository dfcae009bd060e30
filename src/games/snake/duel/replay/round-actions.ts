/** What can be done with a round that is over. */
import { signal } from '@preact/signals-core';
import { navigate } from '../../../../shell/router.ts';
import { attempt } from '../../../../shell/ui/attempt.tsx';
import { share } from '../../../../shell/ui/share-dialog.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { cardWords } from '../../play/words.ts';
import type { Game } from '../../rules/game.ts';
import { seatExtras } from '../looks.ts';
import { stepsOrFoods, roundOutcome } from '../round-status.ts';
import { onlookersName } from '../seating.ts';
import { duelWords } from '../words.ts';
import { type SharedRound, writeRoundCode } from './round-code.ts';

/** The code of the round whose duel lies behind its replay, in the history. */
export const watchedFromDuel = signal('');

export const watchRound = (round: SharedRound) =>
  attempt(cardWords.watch, async () =>
    navigate(`#/round/${(watchedFromDuel.value = await writeRoundCode(round))}`),
  );

export function shareRound(round: SharedRound, last: Game): Promise<void> {
  const { rules, seats } = round.duel;
  const picture = async () =>
    (await import('../../play/share-picture.ts')).snapshotOf(last, stepsOrFoods(last), seatExtras(seats));
  return attempt(uiWords.share, async () =>
    share({
      hash: `#/round/${await writeRoundCode(round)}`,
      message: duelWords.sharedRound(
        duelWords.games[rules].name,
        roundOutcome(last, (seat) => onlookersName(seats, seat)),
      ),
      picture,
    }),
  );
}
