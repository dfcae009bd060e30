import { Button } from '../../../shell/ui/button.tsx';
import { levelMatch } from '../play/levels/level-match.tsx';
import type { Match } from '../play/match.ts';
import type { Level } from '../setups/level.ts';
import { editCopy } from './level-actions.ts';
import './editor.css';
import { editorWords } from './words.ts';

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
