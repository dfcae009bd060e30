import { read } from '../../../platform/database.ts';
import type { Route } from '../../../shell/screen.ts';
import { findRun } from '../../keeping/records.ts';
import { lastFinished, sharedRunOf } from '../run-actions.ts';
import { openWatch } from './watch-screen.ts';

export const route: Route = async ({ rest: id, left }) => {
  const kept =
    lastFinished.peek()?.id === id ? lastFinished.peek() : await read((store) => findRun(store, id));
  return openWatch(sharedRunOf(kept), left, kept!.link);
};
