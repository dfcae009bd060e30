import { computed, signal } from '@preact/signals-core';
import {
  type History,
  caughtUp,
  edited,
  historyOf,
  redone,
  undone,
} from '../../content/editing/draft-history.ts';
import type { Draft } from '../../content/editing/draft.ts';
import { problemsOf } from '../../content/editing/level-check.ts';
import {
  type Fold,
  addWalls,
  placeStart,
  removeWalls,
  withReflections,
} from '../../content/editing/level-edits.ts';
import type { KeptLevel } from '../../keeping/level-schema.ts';
import { keepLevel } from '../../keeping/levels.ts';
import type { Cell } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';

export type Tool = 'wall' | 'erase' | 'start' | 'pan';

/** One level in the editor, with its tools. Every change is kept at once. */
export class Desk {
  readonly history = signal<History>(undefined!);
  readonly draft = computed(() => this.history.value.present);
  readonly setup = computed(() => this.draft.value.setup);
  readonly problems = computed(() => problemsOf(this.setup.value));
  readonly tool = signal<Tool>('wall');
  readonly fold = signal<Fold>('off');
  readonly isZoomed = signal(false);

  /** `kept` is missing until a new level is first changed. */
  constructor(
    readonly id: string,
    draft: Draft,
    private kept?: KeptLevel,
  ) {
    this.history.value = historyOf(draft);
  }

  /** Takes in what a test play, a backup or another tab has made of the level. */
  catchUp(kept: KeptLevel): void {
    this.kept = kept;
    this.history.value = caughtUp(this.history.peek(), kept.draft);
  }

  edit(change: (setup: Setup) => Setup, gesture?: unknown): void {
    this.editDraft((draft) => ({ ...draft, setup: change(draft.setup) }), gesture);
  }

  editDraft(change: (draft: Draft) => Draft, gesture?: unknown): void {
    this.moveTo(edited(this.history.peek(), change, gesture));
  }

  /** Uses a tool on all the cells of a stroke so far. The array names the gesture. */
  draw(stroke: readonly Cell[], tool = this.tool.peek()): void {
    if (tool === 'pan') return;
    this.edit((setup) => {
      if (tool === 'start') return placeStart(setup, stroke.at(-1)!);
      return (tool === 'wall' ? addWalls : removeWalls)(
        setup,
        withReflections(setup, stroke, this.fold.peek()),
      );
    }, stroke);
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

  keep(): void {
    this.kept = keepLevel(this.id, this.draft.peek(), this.kept);
  }

  moveTo(history: History): void {
    if (history === this.history.peek()) return;
    this.history.value = history;
    this.keep();
  }
}
