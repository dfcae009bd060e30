import { type Signal, computed, effect, signal } from '@preact/signals-core';
import { write } from '../../../platform/database.ts';
import type { Press } from '../../../platform/input/controls.ts';
import { randomSeed } from '../../../platform/seed.ts';
import { announceStep } from '../../../shell/page-api.ts';
import { autosave } from '../../../shell/saves/autosave.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import { protectStorage } from '../../../shell/saves/protect-storage.ts';
import type { Save } from '../../../shell/saves/saved-games.ts';
import { Saver } from '../../../shell/saves/saver.ts';
import type { Route, Screen, Visit } from '../../../shell/screen.ts';
import { BoardSession, directionOf } from '../play/board-session.ts';
import { createFeedback, soundTurn } from '../play/feedback.ts';
import { showBest, showPhase, showScore, showStatus } from '../play/hud.ts';
import type { Loaded } from '../play/load.ts';
import type { GameEvent } from '../rules/game.ts';
import { startGame } from '../rules/start.ts';
import { pageDirection, pageState } from '../run/page-state.ts';
import type { Run } from '../run/run.ts';
import { DuelBots } from './duel-bots.ts';
import { mountDuelCards } from './duel-cards.tsx';
import { rungOf } from './ladder/rungs.ts';
import type { LinkedDuel } from './link.ts';
import { loadDuel } from './looks.ts';
import { saveDuelResult } from './results.ts';
import { roundStatus } from './round-status.ts';
import { DUEL_RULES, roundSetup } from './rounds.ts';
import { type DuelState, duelKind, noteDuel } from './saves.ts';
import { humansOf, seatOf } from './seating.ts';
import { Series } from './series.ts';
import { duelWords } from './words.ts';

/** Opens the unfinished duel at `link`, or a new one. */
export async function openDuel(
  duel: LinkedDuel,
  link: string,
  { fresh, isReturn }: Visit,
): ReturnType<Route> {
  const loaded = await loadDuel(duel);
  const save = fresh ? undefined : await findSave(duelKind, link);
  return { screen: () => new DuelSession(duel, link, loaded, { save, isReturn }) };
}

interface Opening {
  readonly save?: Save<DuelState>;
  readonly isReturn?: boolean;
  /** A match that is over, shown again. */
  readonly finished?: Series;
}

const IGNORES_INPUT_MS = 900;
/** Skip waits this long after the last human's crash, or it would appear under a thumb that is still steering. */
const SKIP_AFTER_MS = 600;
/** The board is told that a skipped round goes this fast, and so keeps it from flashing. */
const SKIP_SPEED = 16;

/** Several players' input, the bots, and a series of rounds. */
export class DuelSession extends BoardSession {
  readonly series: Signal<Series>;
  readonly busy = computed(() => this.game.phase.value !== 'over');
  readonly humans: number[];
  readonly bots: DuelBots;
  readonly canSkip = computed(
    () => this.withoutHumansMs.value >= SKIP_AFTER_MS && !this.isSkipping.value && this.isLive.value,
  );

  private readonly withoutHumansMs = signal(0);
  /** Each step is then taken as soon as the bots have decided on it. */
  private readonly isSkipping = signal(false);
  private readonly saver = signal<Saver<DuelState> | undefined>(undefined);
  private readonly giveFeedback = createFeedback({});
  readonly duel: LinkedDuel;
  private readonly link: string;

  constructor(duel: LinkedDuel, link: string, loaded: Loaded, { save, isReturn, finished }: Opening) {
    super(loaded, startGame(roundSetup(duel, 0)));
    this.duel = duel;
    this.link = link;
    this.humans = humansOf(duel.seats);
    this.bots = new DuelBots(
      duel.seats,
      () => this.isSkipping.peek() && this.run.advance(this.run.game.stepMs),
    );
    this.series = signal(finished ?? this.begin(save));
    if (save || isReturn) this.game.pause();
    showBest(DUEL_RULES[duel.rules].roundsToWin, duelWords.firstTo);
    autosave(this, () => this.saver.value);
    this.onClose(
      () => this.bots.close(),
      effect(() => this.onRound(this.game.run.value)),
      effect(() => showScore(duelWords.tally(this.game.wins.value))),
      effect(() => showPhase(this.busy.value ? 'playing' : 'over')),
      this.isLive.subscribe(() => (this.isSkipping.value = false)),
      this.bots.hasFailed.subscribe((hasFailed) => hasFailed && this.game.pause()),
      mountDuelCards(this),
    );
    this.showBoard();
  }

  protected get game(): Series {
    return this.series.value;
  }

  playAgain(): void {
    this.series.value = this.begin();
  }

  comeBack(): (() => Screen) | undefined {
    const [{ duel, link, loaded }, finished] = [this, this.series.peek()];
    return this.busy.peek() ? undefined : () => new DuelSession(duel, link, loaded, { finished });
  }

  /** Plays the rest of a round that has only bots left, as fast as they can. */
  skipRound(): void {
    this.isSkipping.value = true;
    this.bots.ask(this.run.game, true);
  }

  state(): unknown {
    const { game, phase, countdown } = this.run;
    const isCountingIn = game.steps === 0 && countdown.peek() > 0;
    return { ...pageState(game, isCountingIn ? 'ready' : phase.peek()), wins: [...this.game.wins.peek()] };
  }

  steer(name: unknown, seat: number): void {
    this.run.steer(pageDirection(name), seat, 'bot');
  }

  private get run(): Run {
    return this.series.peek().run.peek();
  }

  protected override obey(press: Press): void {
    const seat = seatOf(press, this.humans, innerHeight >= innerWidth);
    const direction = directionOf(press.control, this.run, seat ?? 0);
    if (press.control === 'confirm' && this.canSkip.peek()) this.skipRound();
    else if (direction === undefined) super.obey(press);
    else if (seat !== undefined && this.game.steer(direction, seat)) soundTurn();
  }

  /** With no save, a new series. */
  private begin(save?: Save<DuelState>): Series {
    const { rules, seats, seed = randomSeed() } = this.duel;
    const opening = { seed, round: 0, wins: seats.map(() => 0), steps: 0, turns: [] };
    const series = new Series(this.duel, save?.state.standing ?? opening, (events) => this.onStep(events));
    const snapshot = () => {
      const { standing } = series;
      return standing.round + standing.steps > 0
        ? { state: { rules, seats: [...seats], standing }, pages: [] }
        : undefined;
    };
    const { link } = this;
    this.saver.value = new Saver(duelKind, link, snapshot, save);
    if (!rungOf(seats)) void write((store) => noteDuel(store, link), noteDuel);
    return series;
  }

  private onRound(run: Run): void {
    run.beforeStep = () => this.bots.steer(run);
    run.isHeld = () => this.bots.holdsStep;
    this.bots.ask(run.game);
    this.board.show(run.game);
    showStatus(roundStatus(run.game));
    this.redraw();
  }

  private onStep(events: readonly GameEvent[]): void {
    const { game } = this.run;
    const hasHuman = this.humans.some((seat) => game.snakes[seat]!.alive);
    this.withoutHumansMs.value = hasHuman || game.end ? 0 : this.withoutHumansMs.peek() + game.stepMs;
    if (game.end) this.isSkipping.value = false;
    this.bots.ask(game, this.isSkipping.peek());
    this.board.step(events);
    if (!this.isSkipping.peek()) this.giveFeedback(game, events);
    showStatus(roundStatus(game));
    announceStep();
    if (game.end) protectStorage();
    if (this.busy.peek()) return;
    this.ignoreInputFor(IGNORES_INPUT_MS);
    const wins = this.game.wins.peek();
    void this.saver.peek()!.finish((store) => saveDuelResult(store, this.duel, wins));
  }

  protected frame(elapsedMs: number): boolean {
    const isSkipping = this.isSkipping.peek();
    if (!isSkipping) this.game.advance(elapsedMs);
    const { fraction, queues, game, phase } = this.run;
    const markedSeats = game.steps === 0 || phase.peek() === 'paused' ? this.humans : [];
    this.board.draw({ fraction, elapsedMs, queues, markedSeats }, isSkipping ? SKIP_SPEED : 1);
    return this.board.isInFinale;
  }
}
