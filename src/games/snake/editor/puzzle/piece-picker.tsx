import { Button } from '../../../../shell/ui/button.tsx';
import { Dialog, closeDialog, dialog } from '../../../../shell/ui/dialog.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { look } from '../../play/board.ts';
import { Picture } from '../../play/picture.tsx';
import type { Item } from '../../rules/game.ts';
import { MOST_PLACED } from '../../storage/setup-schema.ts';
import { paintOnBoard } from '../../view/thumbnails.ts';
import type { EditorState } from '../editor-state.ts';
import { artOfItem } from './item-art.ts';
import { PIECES, type Piece, drawPiece } from './pieces.ts';
import { blankPuzzle } from './puzzle-draft.ts';
import { puzzleEditorWords as text } from './words.ts';

const PICTURE_UNITS = 72;

/** The piece as a tap would place it. */
export function PiecePicture({ piece }: { piece: Piece }) {
  const shownLook = look.value;
  function paint(context: CanvasRenderingContext2D): void {
    const items: readonly Item[] = drawPiece(blankPuzzle().setup, piece, 0, 0).placed!;
    paintOnBoard(context, shownLook, artOfItem(items[0]!, items, shownLook.skin));
  }
  return <Picture width={PICTURE_UNITS} height={PICTURE_UNITS} of={[shownLook, piece]} paint={paint} />;
}

export function pickPiece(editor: EditorState): void {
  dialog.value = (
    <Dialog title={text.items}>
      <p class="aside">{text.itemCount(editor.setup.peek().placed?.length ?? 0, MOST_PLACED)}</p>
      <div class="pieces">
        {PIECES.map((piece) => (
          <Button key={piece} kind="tool" onClick={() => (editor.pick(piece), closeDialog())}>
            <PiecePicture piece={piece} />
            {text.pieces[piece]}
          </Button>
        ))}
      </div>
      <Button onClick={closeDialog}>{uiWords.close}</Button>
    </Dialog>
  );
}
