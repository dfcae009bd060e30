import type { DescribeLink } from '../../../shell/feature.ts';
import { day } from '../../../shell/i18n/format.ts';
import { readAddress } from '../../../shell/links/address.ts';
import type { Listing } from '../../../shell/ui/row.tsx';
import { words } from '../../../shell/words.ts';
import type { StoredRun } from '../storage/stored-run.ts';
import { describeSetup, marksOf } from './describe.ts';

/** A run's score and board; when it was played, on what occasion and with what help; and any `more`. */
export function listingOf(
  { score, setup, at, link, facts }: Omit<StoredRun, 'id' | 'pages'>,
  describe: DescribeLink,
  more: readonly string[] = [],
): Listing {
  const occasion = describe(readAddress(link));
  return {
    badge: <b>{words.number(score)}</b>,
    title: occasion?.title ?? describeSetup(setup),
    details: [day(at), occasion?.kind ?? [], marksOf(facts), more].flat(),
  };
}
