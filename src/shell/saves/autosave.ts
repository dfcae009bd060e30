import { computed, effect, untracked } from '@preact/signals-core';
import { retryWaitingWrites } from '../../platform/database.ts';
import { interruptions, returns } from '../../platform/interruptions.ts';
import { reopenScreen } from '../router.ts';
import type { Session } from '../session.ts';
import { notify } from '../ui/notices.ts';
import type { Saver } from './saver.ts';
import { saveWords } from './words.ts';

/** With time for the write, a killed browser is less than a second behind. */
const SAVE_EVERY_MS = 750;

/** Keeps a session's game saved, and in step with other tabs. */
export function autosave(session: Session, saver: () => Saver | undefined): void {
  const current = computed(saver);
  const saveAtOnce = () => (current.peek()?.saveAtOnce(), retryWaitingWrites());
  const catchUp = async () => {
    const check = current.peek()?.isOvertaken();
    // If storage fails, play goes on: at worst, both versions are kept.
    if (!(await check?.catch(() => false))) return;
    notify(saveWords.wentOn);
    reopenScreen();
  };
  session.onClose(
    effect(() => {
      const save = () => void current.peek()?.save();
      if (current.value) untracked(save);
      if (!session.isLive.value) return undefined;
      void untracked(catchUp);
      const timer = setInterval(save, SAVE_EVERY_MS);
      return () => clearInterval(timer);
    }),
    interruptions.on(saveAtOnce),
    returns.on(() => void catchUp()),
    saveAtOnce,
  );
}
