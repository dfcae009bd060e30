import { type Signal, effect, signal, untracked } from '@preact/signals-core';
import { read, tableChanges, write } from '../../../../platform/database.ts';
import { localDate } from '../../../../platform/dates.ts';
import { navigate } from '../../../../shell/router.ts';
import { autosave } from '../../../../shell/saves/autosave.ts';
import { readLaunch } from '../../../../shell/saves/finding.ts';
import { protectStorage } from '../../../../shell/saves/protect-storage.ts';
import type { Save } from '../../../../shell/saves/saved-games.ts';
import { Saver } from '../../../../shell/saves/saver.ts';
import { grant } from '../../achievements/achievements.ts';
import { announceEarned } from '../../achievements/announce.ts';
import { lastFinished } from '../../play/run-actions.ts';
import { newStats } from '../../run/stats.ts';
import { type StoredRun, storedRunOf } from '../../storage/stored-run.ts';
import { achievementsOf } from '../achievements.ts';
import type { Milestone } from '../puzzle.ts';
import { playMoves } from '../solver/move.ts';
import { pagesOfLog } from '../storage/saved-log.ts';
import { type SavedPuzzle, kind } from '../storage/saves.ts';
import { type Seals, hintKey, hints, saveSeal, seals } from '../storage/seals.ts';
import type { Attempt } from './attempt.ts';
import type { PuzzleSession } from './puzzle-session.ts';

export interface Opening {
  readonly attempt: Attempt;
  readonly save?: Save<SavedPuzzle>;
}

export interface Solved {
  readonly run: StoredRun;
  readonly moves: number;
  readonly isGold: boolean;
  readonly milestone: Milestone | undefined;
}

/** Keeps a puzzle saved as it is played, and its hints and its seal. */
export class Progress {
  readonly seals = signal<Seals>(new Map());
  readonly solved = signal<Solved | undefined>(undefined);
  /** A bot has moved, or a replay has: it earns no seal. */
  readonly isPractice: Signal<boolean>;
  private readonly hintedOn = signal<string | undefined>(undefined);
  private readonly saver: Signal<Saver<SavedPuzzle>>;
  private readonly begunOn = new Set<string>();
  private changes: number;
  private readonly session: PuzzleSession;

  constructor(session: PuzzleSession, { attempt: first, save }: Opening) {
    this.session = session;
    this.isPractice = signal(save?.state.isPractice ?? session.puzzle.opening !== undefined);
    this.changes = save?.state.changes ?? 0;
    if (save) this.begunOn.add(save.state.begunOn);
    this.saver = signal(this.newSaver(save));
    void this.readRecords();
    autosave(session, () => this.saver.value);
    session.onClose(
      tableChanges.on(
        (tables) => [seals, hints].some(({ name }) => tables.includes(name)) && void this.readRecords(),
      ),
      effect(() => {
        const attempt = session.attempt.value;
        if (attempt !== first) untracked(() => this.keep(attempt));
      }),
    );
  }

  get isHinted(): boolean {
    return this.hintedOn.value === localDate();
  }

  noteHint(): void {
    const today = (this.hintedOn.value = localDate());
    void write((store) => store.put(hints, hintKey(this.session.puzzle.link, today), true));
  }

  /** Leaves a solved puzzle for whatever follows it. */
  goOn(): void {
    if (this.solved.peek()) navigate(this.session.puzzle.next(this.seals.peek()).link);
  }

  private keep(attempt: Attempt): void {
    this.changes++;
    this.begunOn.add(localDate());
    if (attempt.game.end) return void this.finish(attempt);
    // To undo a win, or to restart after one, begins another game.
    if (this.solved.peek()) this.saver.value = this.newSaver();
    this.solved.value = undefined;
    void this.saver.peek().save();
  }

  private newSaver(from?: Save<SavedPuzzle>): Saver<SavedPuzzle> {
    const { puzzle, attempt } = this.session;
    const snapshot = () => {
      const { log, cursor, moves } = attempt.peek();
      if (this.changes === 0) return undefined;
      const { setup, par } = puzzle;
      const [begunOn = localDate()] = this.begunOn;
      const isPractice = this.isPractice.peek();
      return {
        state: { setup, par, cursor, moves: moves.length, changes: this.changes, begunOn, isPractice },
        pages: pagesOfLog(log),
      };
    };
    return new Saver(kind, puzzle.link, snapshot, from);
  }

  private async finish({ moves }: Attempt): Promise<void> {
    const { setup, par, link, sealKey } = this.session.puzzle;
    const { game, record } = playMoves(setup, moves)!;
    const stats = { ...newStats(), assisted: this.isPractice.peek() };
    const run = (lastFinished.value = storedRunOf({ game, record, stats }, link));
    const isGold = moves.length <= par && !this.isHinted && !stats.assisted;
    const milestone = stats.assisted ? undefined : this.session.puzzle.milestone?.(this.seals.peek());
    this.solved.value = { run, moves: moves.length, isGold, milestone };

    const onTheDay = this.begunOn.has(sealKey ?? '');
    const earned = await this.saver.peek().finish(async (store) => {
      if (!sealKey || stats.assisted) return [];
      await saveSeal(store, sealKey, { run, par, isGold, onTheDay });
      return grant(store, achievementsOf(await store.all(seals)));
    });
    announceEarned(earned);
    await this.readRecords();
    if (sealKey) protectStorage();
    // Renews the hint for the next launch.
    await readLaunch().catch(console.warn);
  }

  /** If that fails, what is on show stays as it is. */
  private async readRecords(): Promise<void> {
    const today = localDate();
    await read(async (store) => {
      this.seals.value = await store.all(seals);
      if (await store.get(hints, hintKey(this.session.puzzle.link, today))) this.hintedOn.value = today;
    }).catch(console.warn);
  }
}
