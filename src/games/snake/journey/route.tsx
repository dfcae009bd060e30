import { read } from '../../../platform/database.ts';
import { cannotSave } from '../../../platform/storage.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Route } from '../../../shell/screen.ts';
import { loadWardrobe } from '../view/look.ts';
import { JOURNEY_LEVELS, isUnlocked, levelNumbered } from './levels.ts';
import { ENDING, toMap } from './links.ts';
import { MapPage } from './map/map-page.tsx';
import { isFinished } from './progress.ts';
import { readBestSteps, readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

export const route: Route = async (visit) => {
  const [earned] = await Promise.all([read(readEarned), loadWardrobe()]);
  // Where nothing can be stored no win is remembered, so everything is open.
  const isAllOpen = cannotSave.peek();
  if (!visit.rest) return { page: <MapPage earned={earned} /> };
  if (visit.rest === ENDING) {
    if (!isAllOpen && !isFinished(earned))
      throw new Refusal(journeyWords.endingLocked(JOURNEY_LEVELS.length), toMap());
    const { EndingPage } = await import('./ending/ending-page.tsx');
    return { page: <EndingPage earned={earned} bestSteps={await read(readBestSteps)} /> };
  }

  const entry = levelNumbered(visit.rest);
  if (!entry) throw new Refusal(journeyWords.noSuchLevel(visit.rest, JOURNEY_LEVELS.length), toMap());
  if (!isAllOpen && !isUnlocked(entry, earned))
    throw new Refusal(journeyWords.stillLocked(entry.number), toMap());
  return (await import('./open-level.ts')).openLevel(entry, earned, visit);
};
