import { unfinishedCampaigns } from './brawler/screens/unfinished.tsx';
import type { Unfinished } from './shell/unfinished-list.tsx';
import { unfinishedDuels, unfinishedRuns } from './snake/screens/unfinished.tsx';

/** Everything that Continue lists. */
export const SHELVES: readonly (() => Promise<Unfinished[]>)[] = [
  unfinishedRuns,
  unfinishedDuels,
  unfinishedCampaigns,
];
