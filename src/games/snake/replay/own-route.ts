import { read } from '../../../platform/database.ts';
import type { Route } from '../../../shell/screen.ts';
import { lastFinished, sharedRunOf } from '../play/run-actions.ts';
import { findRun } from '../storage/records.ts';
import { openWatch } from './replay-session.ts';

export const route: Route = async ({ rest: id, left }) => {
  const kept =
    lastFinished.peek()?.id === id ? lastFinished.peek() : await read((store) => findRun(store, id));
  return openWatch(sharedRunOf(kept), left, kept!.link);
};
