import { effect, signal, untracked } from '@preact/signals-core';
import { presses } from '../../../platform/input/controls.ts';
import { type Bot, type MakeBot, sightOf } from '../bots/bot.ts';
import type { Run } from '../run/run.ts';
import type { PilotName } from '../setups/choice.ts';
import { RouteView } from '../view/route-view.ts';
import { directionOf } from './board-session.ts';
import { resumedFrom } from './resume.ts';
import type { RunSession } from './run-session.ts';

export const PILOT_SPEEDS = [1, 4, 16, 64, 1000];

const BOTS: Record<PilotName, () => Promise<MakeBot>> = {
  on: async () => (await import('../bots/autopilot/index.ts')).autopilot,
  greedy: async () => (await import('../bots/greedy.ts')).greedy,
};

/** A bot at the controls of a screen. It feeds the input queue, so a record holds its turns like anyone's. */
export class Pilot {
  /** Set at once, while `makeBot` waits for the bot to load. */
  readonly name = signal<PilotName | undefined>(undefined);
  readonly makeBot = signal<MakeBot | undefined>(undefined);
  readonly speed = signal(1);
  private bot: Bot | undefined;
  private readonly screen: RunSession;

  constructor(screen: RunSession) {
    this.screen = screen;
    screen.onClose(
      effect(() => this.seat(screen.run.value, this.makeBot.value)),
      effect(() => void (screen.speed = this.makeBot.value ? this.speed.value : 1)),
      presses.on(({ control, isRepeat }) => {
        const run = screen.run.peek();
        if (!isRepeat && directionOf(control, run, 0) !== undefined && run.phase.peek() === 'playing')
          this.dismiss();
      }),
    );
    // The link says who begins, and a save says who had the controls last.
    const save = resumedFrom.get(screen.run.peek().record);
    const name = save ? save.state.pilot : screen.match.pilot;
    if (name) void this.engage(name);
  }

  async engage(name: PilotName): Promise<void> {
    this.name.value = name;
    const makeBot = await BOTS[name]();
    if (this.name.peek() !== name) return;
    this.screen.board.lateOverlay.value ??= (atlas) => new RouteView(atlas, () => this.bot?.route?.() ?? []);
    this.makeBot.value = makeBot;
  }

  /** Hands over with a count, so that the player has time to find the head. */
  release(): void {
    this.dismiss();
    this.screen.run.peek().pause();
    this.screen.resume();
  }

  private dismiss(): void {
    this.name.value = this.makeBot.value = undefined;
  }

  private seat(run: Run, makeBot: MakeBot | undefined): (() => void) | undefined {
    if (!makeBot) return undefined;
    const bot = (this.bot = makeBot(sightOf(run.game), 0));
    // The first plan is the slowest by far, so it is made now, while nothing is moving.
    const firstMove = run.game.end ? [] : [bot.choose()];
    run.beforeStep = () => run.steerAtOnce(firstMove.pop() ?? bot.choose(), 0);
    untracked(() => run.phase.peek() === 'ready' && run.play());
    return () => (run.beforeStep = this.bot = undefined);
  }
}
