import { Button } from '../../../shell/ui/button.tsx';
import { levelMatch } from '../play/levels/level-match.tsx';
import { levelWords } from '../play/levels/words.ts';
import type { Match } from '../play/match.ts';
import { setsRecords } from '../run/stats.ts';
import { type Level, starsOf } from '../setups/level.ts';
import './editor.css';
import { PENCIL_ICON } from './icons.ts';
import { editCopy } from './level-actions.ts';
import { levelLink } from './links.ts';
import { editorWords } from './words.ts';

/** A level that a player made. Its Share passes on the level, not the run. */
export const madeMatch = (level: Level, code: string, link: string): Match => ({
  ...levelMatch(level, link),
  sharedLink: levelLink(code),
  shareText: ({ game, stats }) =>
    game.end === 'won' && setsRecords(stats)
      ? levelWords.shareWin(level.name, game.steps, starsOf(level, game))
      : levelWords.shareTry(level.name),
});

export function sharedMatch(level: Level, code: string, link = levelLink(code)): Match {
  const match = madeMatch(level, code, link);
  const editButton = () => (
    <Button kind="tool" icon={PENCIL_ICON} onClick={() => editCopy(level)}>
      {editorWords.editCopy}
    </Button>
  );
  return {
    ...match,
    introButton: editButton(),
    summary: (state) => (
      <div class="shared-summary">
        {match.summary?.(state)}
        {editButton()}
      </div>
    ),
  };
}
