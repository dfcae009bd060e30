import { lastGameRoute } from './games/snake/play/routes.ts';
import { startShell } from './shell/start.ts';

// The bare URL opens without waiting for the list of features.
void startShell(lastGameRoute, () => import('./app.ts'));
