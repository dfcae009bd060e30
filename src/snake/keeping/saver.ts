import { writeOrFail } from '../../platform/database.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { newId } from '../../shell/saves/version.ts';
import type { Take } from '../play/run.ts';
import { turnsBefore } from '../rules/record.ts';
import { PAGE_TURNS, pagesOf, summaryOf } from './kept-run.ts';
import { type Save, type Update, continues, dropSave, lastGasp, storedMark, writeSave } from './saves.ts';

/** Keeps one run saved as it goes on. */
export class Saver {
  private readonly writer = newId();
  private id: string;
  /** How much of the run the database is known to hold. */
  private saved = { steps: -1, turns: 0 };
  private isFinished = false;

  constructor(
    private readonly take: Take,
    private readonly link: string,
    private readonly base?: Save,
  ) {
    this.id = base?.id ?? newId();
    if (base) this.saved = { steps: base.steps, turns: turnsBefore(take.record, base.steps) };
  }

  async save(): Promise<void> {
    if (!this.isBehind) return;
    const { record } = this.take;
    const saved = await writeOrFail(async (store) => {
      const stored = await storedMark(store, { id: this.id, link: this.link });
      let update = this.update(this.saved.turns);
      if (!continues(update, stored)) {
        // If another tab has gone on from the same save, both runs are kept.
        if (stored) this.id = newId();
        update = this.update(0);
      }
      writeSave(store, update);
      return { steps: record.steps, turns: record.turns.length };
    });
    this.saved = saved ?? this.saved;
  }

  /** For a page that may be gone before the database answers. */
  saveAtOnce(): void {
    if (!this.isBehind) return;
    lastGasp.write(this.update(this.saved.turns));
    void this.save().then(() => this.isBehind || lastGasp.clear());
  }

  /** Stops saving, and returns the work that removes the save. */
  finish(): (store: Transaction) => Promise<void> {
    this.isFinished = true;
    return async (store) => {
      const update = this.update(Infinity);
      if (continues(update, await storedMark(store, update.save))) await dropSave(store, update.save);
    };
  }

  private get isBehind(): boolean {
    return !this.isFinished && this.saved.steps !== this.take.record.steps;
  }

  private update(fromTurn: number): Update {
    const firstPage = Math.floor(fromTurn / PAGE_TURNS);
    const save = { ...summaryOf(this.take, this.link, this.id), writer: this.writer };
    return { save, base: this.base, firstPage, pages: pagesOf(this.take.record, firstPage) };
  }
}
