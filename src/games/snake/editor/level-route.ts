import { tidyCode } from '../../../shell/links/code.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { sharedMatch } from './shared-match.tsx';
import { readLevelCode } from './storage/level-code.ts';

export const route: Route = async (visit) => {
  const level = await readLevelCode(visit.rest);
  return openMatch(sharedMatch(level, tidyCode(visit.rest)), visit);
};
