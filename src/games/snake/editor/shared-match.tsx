import { Button } from '../../../shell/ui/button.tsx';
import { levelMatch } from '../play/levels/level-match.tsx';
import type { Match } from '../play/match.ts';
import type { Level } from '../setups/level.ts';
import './editor.css';
import { PENCIL_ICON } from './icons.ts';
import { editCopy } from './level-actions.ts';
import { editorWords } from './words.ts';

export function sharedMatch(level: Level, link: string): Match {
  const match = levelMatch(level, link);
  return {
    ...match,
    summary: (state) => (
      <div class="shared-summary">
        {match.summary?.(state)}
        <Button kind="tool" icon={PENCIL_ICON} onClick={() => editCopy(level)}>
          {editorWords.editCopy}
        </Button>
      </div>
    ),
  };
}
