import { day } from '../../../shell/i18n/format.ts';
import { readAddress } from '../../../shell/links/address.ts';
import { describeLink } from '../../../shell/links/describe.ts';
import type { Listing } from '../../../shell/ui/row.tsx';
import { words } from '../../../shell/words.ts';
import { onClock } from '../run/time.ts';
import type { StoredRun } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import { describeWithGoal, marksOf, shortDate } from './describe.ts';

/** A run's score and board; when it was played, on what occasion and with what help; and any `more`. */
export async function listingOf(
  { score, setup, at, link, facts, timeMs }: Omit<StoredRun, 'id' | 'pages'>,
  more: readonly string[] = [],
): Promise<Listing> {
  const occasion = await describeLink(readAddress(link));
  return {
    badge: <b>{words.number(score)}</b>,
    title: occasion?.title ?? describeWithGoal(setup),
    details: [
      timeMs === undefined ? [] : runWords.wonIn(onClock(timeMs)),
      occasion?.date ? shortDate(occasion.date) : day(at),
      occasion?.kind ?? [],
      marksOf(facts),
      more,
    ].flat(),
  };
}
