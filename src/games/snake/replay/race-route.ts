import { tidyCode } from '../../../shell/links/code.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { openTimeline } from '../play/watching/open-timeline.ts';
import { isPuzzle } from '../rules/setup.ts';
import { readRunCode } from '../storage/run-code.ts';
import { raceAgainst } from './race-match.ts';

export const route: Route = async (visit) => {
  const { record } = await readRunCode(visit.rest);
  if (isPuzzle(record.setup)) return { redirect: `#/puzzle/from/${tidyCode(visit.rest)}` };
  return openMatch(
    raceAgainst(await openTimeline(record, visit.left), `#/race/${tidyCode(visit.rest)}`),
    visit,
  );
};
