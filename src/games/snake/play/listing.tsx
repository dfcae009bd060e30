import { readAddress } from '../../../shell/links/address.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import type { Listing } from '../../../shell/ui/row.tsx';
import { words } from '../../../shell/words.ts';
import { stopNumbered } from '../journey/levels.ts';
import { journeyWords } from '../journey/words.ts';
import type { KeptRun } from '../storage/stored-run.ts';
import { describeSetup, marksOf } from './describe.ts';

/** A run's score and board; when it was played, on what occasion and with what help; and any `more`. */
export function listingOf(
  { score, setup, at, link, facts }: Omit<KeptRun, 'id' | 'pages'>,
  more: readonly string[] = [],
): Listing {
  const { name, rest } = readAddress(link);
  const stop = name === 'journey' && stopNumbered(rest);
  const kinds: Partial<Record<string, string>> = keepingWords.kinds;
  return {
    badge: <b>{words.number(score)}</b>,
    title: stop ? journeyWords.level(stop.number, stop.level.name) : describeSetup(setup),
    details: [keepingWords.day(at), kinds[name] ?? [], marksOf(facts), more].flat(),
  };
}
