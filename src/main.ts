import type { Route } from './shell/screen.ts';
import { startShell } from './shell/start.ts';
import { lastGameRoute, snakeRoute } from './snake/screens/play/play-routes.ts';

const lazy =
  (load: () => Promise<{ route: Route }>): Route =>
  async (visit) =>
    (await load()).route(visit);

// Playing Snake is in the first script; everything else loads when it is opened.
void startShell({
  '': lastGameRoute,
  snake: snakeRoute,
  menu: lazy(() => import('./shell/menu.tsx')),
  settings: lazy(() => import('./shell/settings-page.tsx')),
  install: lazy(() => import('./shell/install-page.tsx')),
  backup: lazy(() => import('./shell/backup/backup-page.tsx')),
  open: lazy(() => import('./shell/open-page.tsx')),
  continue: lazy(() => import('./shell/continue-page.tsx')),
  records: lazy(() => import('./snake/screens/records-page.tsx')),
  watch: lazy(() => import('./snake/screens/watch/shared-route.ts')),
  replay: lazy(() => import('./snake/screens/watch/own-route.ts')),
  race: lazy(() => import('./snake/screens/race-route.ts')),
  journey: lazy(() => import('./snake/screens/journey/route.tsx')),
  daily: lazy(() => import('./snake/screens/daily/route.tsx')),
  editor: lazy(() => import('./snake/screens/editor/route.tsx')),
  level: lazy(() => import('./snake/screens/editor/level-route.ts')),
  duel: lazy(() => import('./snake/screens/duel/duel-screen.ts')),
  duels: lazy(() => import('./snake/screens/duel/duels-page.tsx')),
  modes: lazy(() => import('./snake/screens/modes-page.tsx')),
  looks: lazy(() => import('./snake/screens/looks-page.tsx')),
  brawler: lazy(() => import('./brawler/screens/route.tsx')),
});
