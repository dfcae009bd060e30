import type { Route } from '../../../shell/screen.ts';
import { readRunCode } from '../../keeping/run-code.ts';
import { openWatch } from './watch-screen.ts';

export const route: Route = async ({ rest, left }) => openWatch(await readRunCode(rest), left);
