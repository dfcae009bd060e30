import { effect, untracked } from '@preact/signals-core';
import { tidyCode } from '../../../shell/code.ts';
import { dismiss, notices, notify } from '../../../shell/notices.ts';
import type { Route, Screen } from '../../../shell/screen.ts';
import { editorWords } from '../../../shell/words/editor.ts';
import type { Level } from '../../content/level.ts';
import { readLevelCode } from '../../keeping/level-code.ts';
import { openMatch } from '../play/play-routes.ts';
import { editCopy } from './level-actions.ts';
import { sharedMatch } from './shared-match.tsx';

export const route: Route = async (visit) => {
  const level = await readLevelCode(visit.rest);
  const target = await openMatch(sharedMatch(level, `#/level/${tidyCode(visit.rest)}`), visit);
  return 'screen' in target ? { screen: () => offerCopy(level, target.screen(), visit.left) } : target;
};

/** The offer goes as soon as play begins. The result card makes it again. */
function offerCopy(level: Level, screen: Screen, left: AbortSignal): Screen {
  notify(editorWords.shared, { label: editorWords.keepCopy, run: () => void editCopy(level) });
  const offer = notices.peek().at(-1)!;
  const stop = effect(() => {
    if (screen.busy.value) untracked(() => dismiss(offer));
  });
  left.addEventListener('abort', () => (stop(), dismiss(offer)));
  return screen;
}
