import type { Route } from '../../../shell/screen.ts';
import { openDuel } from './duel-session.ts';
import { duelLink, readDuel } from './link.ts';

export const route: Route = async (visit) => {
  const duel = readDuel(visit.rest);
  return openDuel(duel, duelLink(duel), visit);
};
