import { Options, Slider } from '../../../../shell/ui/fields.tsx';
import { words } from '../../../../shell/words.ts';
import { modifierLook } from '../../modifiers/looks.ts';
import { modifierWords } from '../../modifiers/words.ts';
import { look } from '../../play/board.ts';
import { modeWords } from '../../play/modes/words.ts';
import { Picture } from '../../play/picture.tsx';
import { puzzleWords } from '../../puzzles/words.ts';
import { DX } from '../../rules/grid.ts';
import type { Rule } from '../../setups/picture.ts';
import { SIGN_UNITS, paintOnBoard } from '../../view/thumbnails.ts';
import { withLength } from '../draft/level-edits.ts';
import type { EditorState } from '../editor-state.ts';
import { RULES, rulesIn, withRule } from './puzzle-edits.ts';
import { puzzleEditorWords as text } from './words.ts';

export function PuzzleFields({ editor }: { editor: EditorState }) {
  const [setup, shownLook] = [editor.setup.value, look.value];
  const { heading, length } = setup.starts[0]!;
  const picked = rulesIn(setup.mods);
  // Off and on again is one gesture, and so brings back the rule's items.
  const toggle = (rule: Rule) =>
    editor.edit((before) => withRule(before, rule, !picked.includes(rule)), rule);
  return (
    <>
      <Slider
        label={text.length}
        min={1}
        max={DX[heading] ? setup.width : setup.height}
        value={length}
        text={words.number(length)}
        onChange={(cells) => editor.edit((before) => withLength(before, cells), 'length')}
      />
      <div class="puzzle-rules">
        <Options
          label={modeWords.modifiers}
          layout="pictures"
          multiple
          options={RULES}
          isPicked={(rule) => picked.includes(rule)}
          onPick={toggle}
        >
          {(rule) => (
            <>
              <Picture
                {...SIGN_UNITS}
                of={[shownLook]}
                paint={(context) => paintOnBoard(context, shownLook, modifierLook(rule).sign(shownLook.skin))}
              />
              {modifierWords[rule].name}
            </>
          )}
        </Options>
        <p class="aside" role="status">
          {[...picked.map((rule) => puzzleWords.rules[rule]), text.otherRules].join(' ')}
        </p>
      </div>
    </>
  );
}
