import { read } from '../../../platform/database.ts';
import { cannotSave } from '../../../platform/storage.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { runKind } from '../storage/saves.ts';
import { loadWardrobe } from '../view/look.ts';
import { drawingOf } from './earlier-drawings.ts';
import { EndingPage } from './ending/ending-page.tsx';
import { journeyMatch } from './journey-match.tsx';
import { JOURNEY_LEVELS, isUnlocked, levelNumbered } from './levels.ts';
import { ENDING, linkTo, toMap } from './links.ts';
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
    return { page: <EndingPage earned={earned} bestSteps={await read(readBestSteps)} /> };
  }

  const entry = levelNumbered(visit.rest);
  if (!entry) throw new Refusal(journeyWords.noSuchLevel(visit.rest, JOURNEY_LEVELS.length), toMap());
  if (!isAllOpen && !isUnlocked(entry, earned))
    throw new Refusal(journeyWords.stillLocked(entry.number), toMap());

  const link = linkTo(entry);
  const save = visit.fresh ? undefined : await findSave(runKind, link);
  const earlier = save && drawingOf(entry, save.state.setup);
  const match = journeyMatch(earlier ?? entry, earned);
  // A screen keeps one board, so the run after one on an earlier drawing needs a new screen.
  return openMatch(earlier ? { ...match, successor: () => link } : match, visit);
};
