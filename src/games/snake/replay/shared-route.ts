import type { Route } from '../../../shell/screen.ts';
import { readRunCode } from '../storage/run-code.ts';
import { openWatch } from './replay-session.ts';

export const route: Route = async ({ rest, left }) => openWatch(await readRunCode(rest), left);
