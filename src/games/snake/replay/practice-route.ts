import { tidyCode } from '../../../shell/links/code.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { openTimeline } from '../play/watching/open-timeline.ts';
import { isPuzzle } from '../rules/setup.ts';
import { newStats } from '../run/stats.ts';
import { USUAL_PLAY_OPTIONS } from '../setups/presets.ts';
import { readRunCode } from '../storage/run-code.ts';

/** Goes on from where a run's record stops, paused, as practice. */
export const practiceRoute: Route = async (visit) => {
  const { record, stats } = await readRunCode(visit.rest);
  const { last } = await openTimeline(record, visit.left);
  if (last.end) return { redirect: `#/watch/${tidyCode(visit.rest)}` };
  if (isPuzzle(record.setup)) return { redirect: `#/puzzle/from/${tidyCode(visit.rest)}` };
  return openMatch(
    {
      link: `#/practice/${tidyCode(visit.rest)}`,
      playOptions: USUAL_PLAY_OPTIONS,
      nextSetup: () => record.setup,
      opening: { record, game: last, stats: { ...newStats(), assisted: stats.assisted, rewound: true } },
    },
    visit,
  );
};
