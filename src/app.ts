import { lastGameRoute, snakeRoute } from './games/snake/play/routes.ts';
import type { Route } from './shell/screen.ts';
import { startShell } from './shell/start.ts';

const lazy =
  (load: () => Promise<{ route: Route }>): Route =>
  async (visit) =>
    (await load()).route(visit);

// Playing Snake is in the first script; everything else loads when it is opened.
void startShell({
  '': lastGameRoute,
  snake: snakeRoute,
  menu: lazy(() => import('./shell/menu/menu-page.tsx')),
  settings: lazy(() => import('./shell/settings/settings-page.tsx')),
  install: lazy(() => import('./shell/menu/install-page.tsx')),
  backup: lazy(() => import('./shell/backup/backup-page.tsx')),
  open: lazy(() => import('./shell/links/open-page.tsx')),
  continue: lazy(() => import('./shell/saves/continue-page.tsx')),
  records: lazy(() => import('./games/snake/records/records-section.tsx')),
  watch: lazy(() => import('./games/snake/replay/shared-route.ts')),
  replay: lazy(() => import('./games/snake/replay/own-route.ts')),
  race: lazy(() => import('./games/snake/replay/race-route.ts')),
  journey: lazy(() => import('./games/snake/journey/route.tsx')),
  daily: lazy(() => import('./games/snake/daily/route.tsx')),
  editor: lazy(() => import('./games/snake/editor/route.tsx')),
  level: lazy(() => import('./games/snake/editor/level-route.ts')),
  duel: lazy(() => import('./games/snake/duel/duel-session.ts')),
  duels: lazy(() => import('./games/snake/duel/duels-page.tsx')),
  modes: lazy(() => import('./games/snake/play/modes/modes-page.tsx')),
  looks: lazy(() => import('./games/snake/play/looks/looks-page.tsx')),
  brawler: lazy(() => import('./games/brawler/play/route.tsx')),
});
