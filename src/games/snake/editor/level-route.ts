import { tidyCode } from '../../../shell/links/code.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { isPuzzle } from '../rules/setup.ts';
import { sharedMatch } from './shared-match.tsx';
import { readLevelCode } from './storage/level-code.ts';

export const route: Route = async (visit) => {
  const level = await readLevelCode(visit.rest);
  const code = tidyCode(visit.rest);
  if (isPuzzle(level.setup))
    return (await import('./puzzle/open-drawn.tsx')).openDrawn(level, { code }, visit);
  return openMatch(sharedMatch(level, code), visit);
};
