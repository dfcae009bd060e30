import { navigate } from '../../../../shell/router.ts';
import type { Visit } from '../../../../shell/screen.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { openPuzzle } from '../../puzzles/play/open-puzzle.ts';
import { DRAWN } from '../../puzzles/storage/seals.ts';
import { puzzleWords } from '../../puzzles/words.ts';
import { setupKey } from '../../rules/setup.ts';
import type { Level } from '../../setups/level.ts';
import { PENCIL_ICON } from '../icons.ts';
import { editCopy } from '../level-actions.ts';
import { editLink, levelLink } from '../links.ts';
import { editorWords } from '../words.ts';
import { parOf } from './search.ts';

interface Source {
  readonly code: string;
  readonly link?: string;
  /** The level in My levels that this is a test of. */
  readonly id?: string;
}

/** Plays a puzzle that a player drew, once the solver has found its par. */
export async function openDrawn(level: Level, { code, link = levelLink(code), id }: Source, visit: Visit) {
  const { name, setup } = level;
  const edit = id === undefined ? undefined : { label: editorWords.edit, link: editLink(id) };
  const puzzle = {
    link,
    title: name,
    setup,
    par: await parOf(setup, visit.left),
    sealKey: DRAWN + setupKey(setup),
    explainsRules: true,
    sharedLink: levelLink(code),
    button: (
      <Button kind="tool" icon={PENCIL_ICON} onClick={() => (edit ? navigate(edit.link) : editCopy(level))}>
        {edit?.label ?? editorWords.editCopy}
      </Button>
    ),
    next: () => edit ?? { label: puzzleWords.title, link: '#/puzzles' },
  };
  return openPuzzle(puzzle, visit);
}
