import { read } from '../../../platform/database.ts';
import { cannotSave } from '../../../platform/storage.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { stopMatch } from './journey-match.ts';
import { STOPS, isUnlocked, stopNumbered } from './levels.ts';
import { MapPage } from './map/map-page.tsx';
import { readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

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
