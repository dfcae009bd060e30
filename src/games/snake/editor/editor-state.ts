import { type Signal, computed, signal } from '@preact/signals-core';
import { includes, newId } from '../../../shell/saves/version.ts';
import type { Cell } from '../rules/grid.ts';
import { type Setup, isPuzzle } from '../rules/setup.ts';
import { type History, edited, redone, undone } from './draft/draft-history.ts';
import type { Draft } from './draft/draft.ts';
import { problemsOf } from './draft/level-check.ts';
import { type Fold, addWalls, placeStart, removeWalls, withReflections } from './draft/level-edits.ts';
import { type Piece, drawPiece, drawSnake, isPiece } from './puzzle/pieces.ts';
import { removeItems } from './puzzle/puzzle-edits.ts';
import type { StoredLevel } from './storage/level-schema.ts';
import { type OpenLevel, changedTo, hasChangedSince, readLevel, saveLevel } from './storage/levels.ts';
import { type LevelEntry, versionOf } from './storage/merge-level.ts';

export type Tool = 'wall' | 'erase' | 'start' | 'pan' | Piece;

/** One level in the editor, with its tools. Every change is kept at once. */
export class EditorState {
  /** Changes if the level diverges from another tab's, and so becomes one of two. */
  readonly id = signal('');
  readonly history: Signal<History>;
  readonly draft = computed(() => this.history.value.present);
  readonly setup = computed(() => this.draft.value.setup);
  readonly problems = computed(() => problemsOf(this.setup.value));
  readonly tool = signal<Tool>('wall');
  /** The one of a puzzle's pieces that has a place among the tools. */
  readonly piece = signal<Piece>('food');
  readonly fold = signal<Fold>('off');
  /** A puzzle has its items in the place of that tool. */
  readonly shownFold = computed((): Fold => (isPuzzle(this.setup.value) ? 'off' : this.fold.value));
  readonly isZoomed = signal(false);
  private readonly writer = newId();
  /** Missing until a new level is first changed. */
  private stored?: StoredLevel;

  constructor({ id, history, stored }: Omit<OpenLevel, 'stored'> & Partial<OpenLevel>) {
    this.id.value = id;
    this.history = signal(history);
    this.stored = stored;
  }

  /** Takes in changes from a test, a backup or another tab. False if the level is not a later state of this one. */
  catchUp({ id, stored, history }: OpenLevel): boolean {
    if (id !== this.id.peek() || !this.stored || !includes(versionOf(stored), versionOf(this.stored)))
      return false;
    const isChanged = !includes(versionOf(this.stored), versionOf(stored));
    const { present, past, future } = this.history.peek();
    if (isChanged) this.history.value = history;
    else if (stored.draft.bestSteps !== present.bestSteps)
      this.history.value = { past, present: stored.draft, future };
    this.stored = stored;
    return true;
  }

  async refresh(): Promise<void> {
    const id = this.id.peek();
    const level = this.stored && (await hasChangedSince([id, this.stored])) && (await readLevel(id));
    if (level) this.catchUp(level);
  }

  edit(change: (setup: Setup) => Setup, gesture?: unknown): void {
    this.editDraft((draft) => ({ ...draft, setup: change(draft.setup) }), gesture);
  }

  editDraft(change: (draft: Draft) => Draft, gesture?: unknown): void {
    this.moveTo(edited(this.history.peek(), change, gesture));
  }

  /** Uses a tool on all the cells of a stroke so far. Calls with the same array are one step to undo. */
  draw(stroke: readonly Cell[], tool = this.tool.peek()): void {
    if (tool === 'pan') return;
    this.edit((setup) => {
      const [from, to] = [stroke[0]!, stroke.at(-1)!];
      if (isPiece(tool)) return drawPiece(setup, tool, from, to);
      if (tool === 'start') return isPuzzle(setup) ? drawSnake(setup, from, to) : placeStart(setup, to);
      const cells = withReflections(setup, stroke, this.shownFold.peek());
      return (tool === 'wall' ? addWalls : removeWalls)(removeItems(setup, cells), cells);
    }, stroke);
  }

  pick(piece: Piece): void {
    this.tool.value = this.piece.value = piece;
  }

  rename(name: string): void {
    const history = this.history.peek();
    this.moveTo({ ...history, present: { ...history.present, name } });
  }

  undo(): void {
    this.moveTo(undone(this.history.peek()));
  }

  redo(): void {
    this.moveTo(redone(this.history.peek()));
  }

  /** Even an untouched level must be there to come back to from a test. */
  async entry(): Promise<LevelEntry> {
    await this.save((this.stored ??= changedTo(this.draft.peek(), this.writer)));
    return [this.id.peek(), this.stored];
  }

  moveTo(history: History): void {
    if (history === this.history.peek()) return;
    if (isPiece(this.tool.peek()) && !isPuzzle(history.present.setup)) this.tool.value = 'wall';
    this.history.value = history;
    void this.save((this.stored = changedTo(history.present, this.writer, this.stored)));
  }

  private async save(stored: StoredLevel): Promise<void> {
    this.id.value = (await saveLevel([this.id.peek(), stored], this.history.peek())) ?? this.id.peek();
  }
}
