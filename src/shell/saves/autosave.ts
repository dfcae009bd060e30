import { computed, effect, untracked } from '@preact/signals-core';
import { retryWaitingWrites } from '../../platform/database.ts';
import { interruptions, returns } from '../../platform/interruptions.ts';
import { reopenScreen } from '../router.ts';
import { notify } from '../ui/notices.ts';
import type { Saver } from './saver.ts';
import { keepingWords } from './words.ts';

/** With time for the write, a killed browser is less than a second behind. */
const SAVE_EVERY_MS = 750;

/** Keeps a screen's game saved, and in step with other tabs, until the returned function is called. */
export function autosave(saver: () => Saver | undefined, isLive: () => boolean): () => void {
  const live = computed(isLive);
  const current = computed(saver);
  const saveAtOnce = () => (current.peek()?.saveAtOnce(), retryWaitingWrites());
  const catchUp = async () => {
    // If storage fails, play goes on: at worst, both versions are kept.
    if (
      !(await current
        .peek()
        ?.isOvertaken()
        .catch(() => false))
    )
      return;
    notify(keepingWords.unfinished.wentOn);
    reopenScreen();
  };
  const stops = [
    effect(() => {
      const save = () => void current.peek()?.save();
      if (current.value) untracked(save);
      if (!live.value) return undefined;
      void untracked(catchUp);
      const timer = setInterval(save, SAVE_EVERY_MS);
      return () => clearInterval(timer);
    }),
    interruptions.on(saveAtOnce),
    returns.on(() => void catchUp()),
    saveAtOnce,
  ];
  return () => stops.forEach((stop) => stop());
}
