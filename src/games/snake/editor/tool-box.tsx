import type { ComponentChild } from 'preact';
import { Icon } from '../../../shell/ui/icon.tsx';
import { isPuzzle } from '../rules/setup.ts';
import { cleared } from './draft/draft-paper.ts';
import type { Draft } from './draft/draft.ts';
import { FOLDS, turnStart } from './draft/level-edits.ts';
import type { EditorState, Tool } from './editor-state.ts';
import { PiecePicture, pickPiece } from './puzzle/piece-picker.tsx';
import type { Piece } from './puzzle/pieces.ts';
import { withItems } from './puzzle/puzzle-edits.ts';
import { puzzleEditorWords } from './puzzle/words.ts';
import { editorWords as text } from './words.ts';

const SQUARE = 'M-15-15h30v30h-30ZM-12-12v24h24v-24Z';

/** Cut on the same square as the shell's icons. */
const PATHS = {
  wall: 'M-16-14h15v8h-15ZM1-14h15v8H1ZM-16-4h6v8h-6ZM-8-4H8v8H-8ZM10-4h6v8h-6ZM-16 6h15v8h-15ZM1 6h15v8H1Z',
  erase: 'M3-15 16-2 3 11h12v4H-7L-16 4ZM-6-1-11 4-5 11h3L2 7Z',
  start: 'M-17-6h8Q-5-13 3-12 15-9 17 0 15 9 3 12-5 13-9 6h-8ZM5-8a3 3 0 1 0 .01 0ZM5 2a3 3 0 1 0 .01 0Z',
  turn: 'M11 9A14 14 0 1 1 9-11L14-16V-2H0L5.5-7.5A9 9 0 1 0 7 6Z',
  undo: 'M-16-5-4-15v7H4a11 11 0 0 1 0 22H-6V9H4A5.5 5.5 0 0 0 4-2H-4V5Z',
  redo: 'M16-5 4-15v7H-4a11 11 0 0 0 0 22H6V9H-4A5.5 5.5 0 0 1-4-2H4V5Z',
  zoom: 'M-4-16a12 12 0 1 0 .01 0ZM-4-12a8 8 0 1 0 .01 0ZM7 4 17 13 13 17 4 7Z',
  pan: 'M0-17 6-10H2v8h8v-4L17 0 10 6V2H2v8h4L0 17-6 10h4V2h-8v4L-17 0-10-6v4h8v-8h-4Z',
  clear: 'M-13-12h8v-4H5v4h8v4h-26ZM-11-5h22L9 16H-9ZM-5-1v13h3V-1ZM2-1v13h3V-1Z',
  items: 'M-9-16a7 7 0 1 0 .01 0ZM2-15h13v13H2ZM-9 2-1 16h-16ZM9 1 17 9 9 17 1 9Z',
  off: SQUARE,
  across: `${SQUARE}M-2-12h4v24h-4Z`,
  down: `${SQUARE}M-12-2h24v4h-24Z`,
  both: `${SQUARE}M-2-12h4v10h10v4H2v10h-4V2h-10v-4h10Z`,
} as const;

interface ToolButtonProps {
  icon?: keyof typeof PATHS;
  picture?: ComponentChild;
  label: string;
  name?: string;
  isOn?: boolean;
  /** It stays focusable, so that undoing the last step does not lose the keyboard's place. */
  isDisabled?: boolean;
  onClick: () => void;
}

function ToolButton({ icon, picture, label, name, isOn, isDisabled, onClick }: ToolButtonProps) {
  return (
    <button
      type="button"
      class="button tool"
      aria-label={name}
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      onClick={() => isDisabled || onClick()}
    >
      {icon ? <Icon name={PATHS[icon]} /> : picture}
      <span>{label}</span>
    </button>
  );
}

const emptied = (draft: Draft) =>
  cleared(isPuzzle(draft.setup) ? { ...draft, setup: withItems(draft.setup, []) } : draft);

export function ToolBox({ editor }: { editor: EditorState }) {
  const { past, future, present } = editor.history.value;
  const [fold, isZoomed] = [editor.fold.value, editor.isZoomed.value];
  const isBlank = present.setup.walls.length === 0 && !present.offcuts && !present.setup.placed?.length;
  const piece = editor.piece.value;
  const button = (
    name: keyof typeof text.tools,
    onClick: () => void,
    state: Partial<ToolButtonProps> = {},
  ) => <ToolButton icon={name} label={text.tools[name]} onClick={onClick} {...state} />;
  const tool = (name: Exclude<Tool, Piece>, isDisabled = false) =>
    button(name, () => (editor.tool.value = name), { isOn: editor.tool.value === name, isDisabled });

  function toggleZoom(): void {
    editor.isZoomed.value = !isZoomed;
    if (editor.tool.peek() === 'pan') editor.tool.value = 'wall';
  }

  return (
    <>
      {tool('wall')}
      {tool('erase')}
      {isPuzzle(present.setup) ? (
        <>
          {button('start', () => (editor.tool.value = 'start'), {
            label: puzzleEditorWords.snake,
            isOn: editor.tool.value === 'start',
          })}
          <ToolButton
            picture={<PiecePicture piece={piece} />}
            label={puzzleEditorWords.pieces[piece]}
            isOn={editor.tool.value === piece}
            onClick={() => editor.pick(piece)}
          />
          <ToolButton icon="items" label={puzzleEditorWords.items} onClick={() => pickPiece(editor)} />
        </>
      ) : (
        <>
          {tool('start')}
          {button('turn', () => editor.edit(turnStart))}
          <ToolButton
            icon={fold}
            label={text.mirror}
            name={`${text.mirror}: ${text.folds[fold]}`}
            isOn={fold !== 'off'}
            onClick={() => (editor.fold.value = FOLDS[(FOLDS.indexOf(fold) + 1) % FOLDS.length]!)}
          />
        </>
      )}
      {button('undo', () => editor.undo(), { isDisabled: past.length === 0 })}
      {button('redo', () => editor.redo(), { isDisabled: future.length === 0 })}
      {button('clear', () => editor.editDraft(emptied), { isDisabled: isBlank })}
      {button('zoom', toggleZoom, { isOn: isZoomed })}
      {tool('pan', !isZoomed)}
    </>
  );
}
