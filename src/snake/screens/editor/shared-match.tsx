import { Button } from '../../../shell/ui/button.tsx';
import { editorWords } from '../../../shell/words/editor.ts';
import type { Level } from '../../content/level.ts';
import { levelMatch } from '../level-match.tsx';
import type { Match } from '../play/match.ts';
import './editor.css';
import { editCopy } from './level-actions.ts';

export function sharedMatch(level: Level, link: string): Match {
  const match = levelMatch(level, link);
  return {
    ...match,
    summary: (take) => (
      <div class="shared-summary">
        {match.summary?.(take)}
        <Button kind="tool" icon="editor" onClick={() => editCopy(level)}>
          {editorWords.keepCopy}
        </Button>
      </div>
    ),
  };
}
