import { puzzleWords } from '../../puzzles/words.ts';
import type { Setup } from '../../rules/setup.ts';
import { MOST_PLACED } from '../../storage/setup-schema.ts';
import type { EditorState } from '../editor-state.ts';
import { hasRoomFor, isPiece } from './pieces.ts';
import { useSearch } from './search.ts';
import { puzzleEditorWords as text } from './words.ts';

/** The puzzle's first problem, or else its par, and then how to use the tool in hand. */
export function PuzzleVerdict({ editor }: { editor: EditorState }) {
  const [setup, tool, [problem]] = [editor.setup.value, editor.tool.value, editor.problems.value];
  const tips: Partial<Record<string, string>> = text.tips;
  const isFull = isPiece(tool) && !hasRoomFor(tool, setup.placed!);
  return (
    <div class="verdict of-puzzle">
      <p role="status">
        {problem ? <span class="problem">{problem.reason}</span> : <Answer setup={setup} />}
      </p>
      {problem?.kind !== 'clash' && <p class="tip">{isFull ? text.full(MOST_PLACED) : tips[tool]}</p>}
    </div>
  );
}

function Answer({ setup }: { setup: Setup }) {
  const search = useSearch(setup);
  if (search.outcome === 'solved') return <b>{text.solvable(search.moves.length)}</b>;
  // A screen reader hears the answer, and not each count on the way to it.
  if (search.outcome === 'searching')
    return <span aria-hidden="true">{puzzleWords.hints.searching(search.states)}</span>;
  if (search.outcome === 'failed') return <span class="problem">{puzzleWords.searchFailed}</span>;
  return <b class="problem">{text[search.outcome]}</b>;
}
