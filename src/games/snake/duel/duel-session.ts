import { computed, effect, signal } from '@preact/signals-core';
import { write } from '../../../platform/database.ts';
import { type Press, presses } from '../../../platform/input/controls.ts';
import { pollGamepads } from '../../../platform/input/gamepad.ts';
import { createLoop } from '../../../platform/loop.ts';
import { randomSeed } from '../../../platform/seed.ts';
import { gameTheme } from '../../../shell/appearance.ts';
import { announceStep, markPlayable } from '../../../shell/page-api.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import type { Save } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import type { Route, Screen } from '../../../shell/screen.ts';
import { holdWhile, whenInterrupted } from '../../../shell/session.ts';
import { Board } from '../play/board.ts';
import { createFeedback, soundTurn } from '../play/feedback.ts';
import { showBest, showCountdown, showPhase, showScore, showStatus } from '../play/hud.ts';
import { type Loaded, load } from '../play/load.ts';
import { directionOf } from '../play/player-controls.ts';
import type { GameEvent } from '../rules/game.ts';
import { pageDirection, pageState } from '../run/page-state.ts';
import type { Run } from '../run/run.ts';
import { rivalLooks } from '../view/rival-looks.ts';
import { Rivals } from './duel-bots.ts';
import { mountDuelCards } from './duel-cards.tsx';
import { type LinkedDuel, duelLink, readDuel } from './link.ts';
import { roundStatus } from './round-status.ts';
import { DUEL_RULES, roundSetup } from './rounds.ts';
import { type DuelState, duelKind, noteDuel } from './saves.ts';
import { humansOf, seatOf } from './seating.ts';
import { Series } from './series.ts';
import { duelWords } from './words.ts';

export const route: Route = async ({ rest, fresh, isReturn }) => {
  const duel = readDuel(rest);
  const loaded = await load(roundSetup(duel, 0), {
    otherLooks: (first) => rivalLooks(first, duel.seats.length - 1),
  });
  const save = fresh ? undefined : await findSave(duelKind, duelLink(duel));
  return { screen: () => new DuelScreen(duel, loaded, save, isReturn) };
};

/** Joins several players' input, the bots, a series of rounds, and everything that shows them. */
export class DuelScreen implements Screen {
  readonly series = signal<Series>(undefined!);
  readonly busy = computed(() => this.series.value.stage.value !== 'finished');
  readonly humans: number[];

  private readonly saver = signal<Saver<DuelState> | undefined>(undefined);
  private readonly loop = createLoop((elapsedMs) => this.frame(elapsedMs));
  private readonly giveFeedback = createFeedback({});
  private readonly rivals: Rivals;
  private readonly board: Board;
  private readonly closers: (() => void)[];

  constructor(
    readonly duel: LinkedDuel,
    loaded: Loaded,
    save: Save<DuelState> | undefined,
    isReturn: boolean,
  ) {
    gameTheme.value = undefined;
    this.humans = humansOf(duel.seats);
    this.rivals = new Rivals(duel.seats);
    this.begin(save);
    if (save || isReturn) this.series.peek().pause();
    this.board = new Board(loaded, this.run.game, this.loop.wake);
    showBest(DUEL_RULES[duel.rules].roundsToWin, duelWords.firstTo);

    this.closers = [
      presses.on((press) => this.obey(press)),
      whenInterrupted(loaded.stage, () => this.cover()),
      effect(() => this.onRound(this.series.value.run.value)),
      effect(() => showScore(duelWords.tally(this.series.value.wins.value))),
      effect(() => showCountdown(String(this.series.value.run.value.countdown.value || ''))),
      effect(() => showPhase(this.busy.value ? 'playing' : 'over')),
      holdWhile(() => this.series.value.run.value.phase.value === 'playing'),
      autosave(
        () => this.saver.value,
        () => this.series.value.run.value.phase.value === 'playing',
      ),
      mountDuelCards(this),
    ];
    this.frame(0);
    markPlayable();
  }

  /** With no save, a new series. */
  begin(save?: Save<DuelState>): void {
    const opening = {
      seed: this.duel.seed ?? randomSeed(),
      round: 0,
      wins: this.duel.seats.map(() => 0),
      steps: 0,
      turns: [],
    };
    const series = new Series(this.duel, save?.state.standing ?? opening, (events) => this.onStep(events));
    const { rules, seats } = this.duel;
    const snapshot = () => {
      const { standing } = series;
      return standing.round + standing.steps > 0
        ? { state: { rules, seats: [...seats], standing }, pages: [] }
        : undefined;
    };
    const link = duelLink(this.duel);
    this.saver.value = new Saver(duelKind, link, snapshot, save);
    this.series.value = series;
    void write((store) => noteDuel(store, link), noteDuel);
  }

  resume(): void {
    this.run.resume();
    this.loop.wake();
  }

  cover(): boolean {
    this.series.peek().pause();
    this.loop.wake();
    return this.busy.peek();
  }

  close(): void {
    this.loop.stop();
    this.board.close();
    this.rivals.close();
    for (const clear of [showCountdown, showStatus]) clear('');
    for (const close of this.closers) close();
  }

  state(): unknown {
    const { game, phase, countdown } = this.run;
    const isCountingIn = game.steps === 0 && countdown.peek() > 0;
    return {
      ...pageState(game, isCountingIn ? 'ready' : phase.peek()),
      wins: [...this.series.peek().wins.peek()],
    };
  }

  steer(name: unknown, seat: number): void {
    this.run.steer(pageDirection(name), seat, 'bot');
  }

  private get run(): Run {
    return this.series.peek().run.peek();
  }

  private obey(press: Press): void {
    const seat = seatOf(press, this.humans, innerHeight >= innerWidth);
    const direction = directionOf(press.control, this.run, seat ?? 0);
    if (direction !== undefined) {
      if (seat !== undefined && this.run.steer(direction, seat)) soundTurn();
    } else if (!this.busy.peek()) {
      if (press.control !== 'pause' && !this.board.isInFinale) this.begin();
    } else if (!this.series.peek().isRunning) {
      this.resume();
    } else if (press.control !== 'confirm') {
      this.cover();
    }
  }

  private onRound(run: Run): void {
    run.beforeStep = () => this.rivals.steer(run);
    this.rivals.ask(run.game);
    this.board.show(run.game);
    this.showFoods();
    this.loop.wake();
  }

  private onStep(events: readonly GameEvent[]): void {
    const { game } = this.run;
    this.rivals.ask(game);
    this.board.step(events);
    this.giveFeedback(game, events);
    this.showFoods();
    announceStep();
    if (game.end) protectStorage();
    if (!this.busy.peek()) void this.saver.peek()!.finish();
  }

  private showFoods(): void {
    showStatus(roundStatus(this.run.game));
  }

  private frame(elapsedMs: number): boolean {
    pollGamepads();
    this.series.peek().advance(elapsedMs);
    const { fraction, queues, game } = this.run;
    const markedSeats = game.steps === 0 || this.run.phase.peek() === 'paused' ? this.humans : [];
    this.board.draw({ fraction, elapsedMs, queues, markedSeats });
    return this.series.peek().isRunning || this.board.isInFinale;
  }
}
