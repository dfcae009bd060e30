import { effect, untracked } from '@preact/signals-core';
import { tidyCode } from '../../../shell/links/code.ts';
import type { Route, Screen } from '../../../shell/screen.ts';
import { dismiss, notices, notify } from '../../../shell/ui/notices.ts';
import { openMatch } from '../play/routes.ts';
import type { Level } from '../setups/level.ts';
import { editCopy } from './level-actions.ts';
import { sharedMatch } from './shared-match.tsx';
import { readLevelCode } from './storage/level-code.ts';
import { editorWords } from './words.ts';

export const route: Route = async (visit) => {
  const level = await readLevelCode(visit.rest);
  const target = await openMatch(sharedMatch(level, tidyCode(visit.rest)), visit);
  return { screen: () => offerCopy(level, target.screen(), visit.left) };
};

/** The offer goes as soon as play begins. The result card makes it again. */
function offerCopy(level: Level, screen: Screen, left: AbortSignal): Screen {
  notify(editorWords.shared, { label: editorWords.editCopy, run: () => void editCopy(level) });
  const offer = notices.peek().at(-1)!;
  const stop = effect(() => {
    if (screen.busy.value) untracked(() => dismiss(offer));
  });
  left.addEventListener('abort', () => (stop(), dismiss(offer)));
  return screen;
}
