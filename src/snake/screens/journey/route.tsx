import { read } from '../../../platform/database.ts';
import { cannotSave } from '../../../platform/storage.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Route } from '../../../shell/screen.ts';
import { journeyWords } from '../../../shell/words/journey.ts';
import { STOPS, isUnlocked, stopNumbered } from '../../content/journey/stops.ts';
import { readEarned } from '../../keeping/journey.ts';
import { openMatch } from '../play/play-routes.ts';
import { MapPage } from './map-page.tsx';
import { stopMatch } from './stop-match.ts';

export const route: Route = async (visit) => {
  const earned = await read(readEarned);
  if (!visit.rest) return { page: <MapPage earned={earned} /> };

  const stop = stopNumbered(visit.rest);
  if (!stop) throw new Refusal(journeyWords.noSuchLevel(visit.rest, STOPS.length));
  // A browser that keeps nothing could never unlock a level.
  if (!cannotSave.peek() && !isUnlocked(stop, earned))
    throw new Refusal(journeyWords.stillLocked(stop.number));
  return openMatch(stopMatch(stop, earned), visit);
};
