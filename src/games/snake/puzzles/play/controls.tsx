import { type Control, presses } from '../../../../platform/input/controls.ts';
import { Inside, mountCards, useAnnouncement } from '../../../../shell/cards.ts';
import { part } from '../../../../shell/page-parts.ts';
import { navigate } from '../../../../shell/router.ts';
import { type Glyph, Icon } from '../../../../shell/ui/icon.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { causeOf } from '../../play/cards/outcome.ts';
import { boardPlayfield } from '../../play/cards/playfield.ts';
import { RESTART_ICON } from '../../play/icons.ts';
import { cardWords } from '../../play/words.ts';
import { DIRECTION_NAMES, DX, DY, columnOf, rowOf } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';
import { puzzleWords as text } from '../words.ts';
import { canRedo, canRestart, canUndo } from './attempt.ts';
import type { Hint } from './hinter.ts';
import type { PuzzleSession } from './puzzle-session.ts';
import './puzzle.css';
import { SolvedCard } from './solved-card.tsx';

const ICONS = {
  undo: 'M-16-5-4-15V-8H3A11 11 0 0 1 3 14H-7V8H3A5 5 0 0 0 3-2H-4V5Z',
  redo: 'M16-5 4-15V-8H-3A11 11 0 0 0-3 14H7V8H-3A5 5 0 0 1-3-2H4V5Z',
  hint: 'M-6-17H6V-13H-6ZM-6-11H6C19-8 19 7 6 10H-6C-19 7-19-8-6-11ZM0-7C-5-2-5 3 0 6C5 3 5-2 0-7ZM-6 12H6V14H2V18H-2V14H-6Z',
} as const;

type Props = { session: PuzzleSession };

export const mountControls = (session: PuzzleSession) =>
  mountCards(
    <Controls session={session} />,
    boardPlayfield(() => session.attempt.peek().game),
  );

function Controls({ session }: Props) {
  const attempt = session.attempt.value;
  const isSearching = session.hinter.hint.value?.is === 'searching';
  const solved = session.progress.solved.value;
  return (
    <>
      <section class="puzzle-controls" data-keep-clear>
        <Note session={session} />
        <div class="puzzle-keys">
          <Key control="undo" icon={ICONS.undo} label={text.undo} isOff={!canUndo(attempt)} />
          <Key control="redo" icon={ICONS.redo} label={text.redo} isOff={!canRedo(attempt)} />
          <Key
            control="hint"
            icon={isSearching ? 'drop' : ICONS.hint}
            label={isSearching ? uiWords.cancel : text.hint}
            isOff={!!solved}
          />
          <Key control="restart" icon={RESTART_ICON} label={cardWords.restart} isOff={!canRestart(attempt)} />
          {session.puzzle.button}
        </div>
      </section>
      <WayBack />
      <HintArrow session={session} />
      {solved && session.showsWin.value && <SolvedCard session={session} solved={solved} />}
    </>
  );
}

/** It takes the place of Pause. */
function WayBack() {
  return (
    <Inside part={part('more-tools')}>
      <button type="button" aria-label={text.all} onClick={() => navigate('#/puzzles')}>
        <svg viewBox="-25 -25 50 50">
          <use href="#scallop" fill="var(--key)" stroke="var(--key-rim)" />
          <path d="M-10-10h8.5v8.5H-10ZM1.5-10H10v8.5H1.5ZM-10 1.5h8.5V10H-10ZM1.5 1.5H10V10H1.5Z" />
        </svg>
      </button>
    </Inside>
  );
}

/** Undo and Redo answer on touch-down and repeat, as the pad does. The others wait for a whole tap. */
function Key({
  control,
  icon,
  label,
  isOff,
}: {
  control: Control;
  icon: Glyph;
  label: string;
  isOff: boolean;
}) {
  const repeats = control === 'undo' || control === 'redo';
  return (
    <div>
      <button
        type="button"
        class="button tool"
        aria-disabled={isOff}
        data-control={repeats ? control : undefined}
        onClick={repeats ? undefined : () => presses.emit({ control, source: 'buttons' })}
      >
        <Icon name={icon} />
        <span>{label}</span>
      </button>
    </div>
  );
}

function wordsOf(hint: Hint): string {
  if (hint.is === 'move') return text.hints.move[DIRECTION_NAMES[hint.direction]];
  if (hint.is === 'lost') return text.hints.lost(hint.undos);
  if (hint.is === 'searching') return text.hints.searching(hint.states);
  return hint.is === 'failed' ? text.searchFailed : text.hints.tooLarge;
}

/** The hint, or else why a move was taken back, or else the rules. */
function Note({ session: { hinter, crash, puzzle, progress } }: Props) {
  const hint = hinter.hint.value;
  const costsGold = progress.isHinted && !progress.seals.value.get(puzzle.sealKey ?? '')?.isGold;
  const news = hint ? wordsOf(hint) : crash.value && causeOf(crash.value);
  useAnnouncement(hint?.is === 'searching' ? '' : (news ?? ''));
  const rules: Partial<Record<string, string>> = text.rules;
  const standing = [
    ...(puzzle.explainsRules ? puzzle.setup.mods.map((name) => rules[name]) : []),
    progress.isPractice.value ? text.earnsNoSeal : costsGold && text.hints.noGold,
  ].filter(Boolean);
  return (
    <p>
      {news ? <b>{news}</b> : standing.join(' ')}
      {hint && costsGold && ` ${text.hints.noGold}`}
    </p>
  );
}

function HintArrow({ session }: Props) {
  const hint = session.hinter.hint.value;
  const { setup, snakes } = session.attempt.value.game;
  const head = headCell(snakes[0]!);
  return (
    <Inside part={part('marks')}>
      {hint?.is === 'move' && (
        <svg
          class="hint-arrow"
          viewBox="-20 -20 40 40"
          style={{
            '--x': columnOf(setup, head) + 0.5 + 0.95 * DX[hint.direction]!,
            '--y': rowOf(setup, head) + 0.5 + 0.95 * DY[hint.direction]!,
            rotate: `${hint.direction * 90}deg`,
          }}
        >
          <path d="M0-15 14 1H5.5V13H-5.5V1H-14Z" />
        </svg>
      )}
    </Inside>
  );
}
