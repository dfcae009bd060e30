import type { Control, Press } from '../../../platform/input/controls.ts';
import { changeSettings, isFirstTime, settings } from '../../../shell/settings/settings.ts';
import { notify } from '../../../shell/ui/notices.ts';
import { words } from '../../../shell/words.ts';
import { type Direction, directionNamed, turned } from '../rules/grid.ts';
import type { Run } from '../run/run.ts';
import { soundTurn } from './feedback.ts';

const QUARTER_TURNS: Partial<Record<Control, number>> = { turnLeft: -1, turnRight: 1 };
/** Fewer swipes than this say nothing about how someone plays. */
const SWIPES_TO_OFFER = 3;

/** The way that a control steers a seat, if it steers at all. */
export function directionOf(control: Control, { queues, game }: Run, seat: number): Direction | undefined {
  const quarterTurns = QUARTER_TURNS[control];
  return quarterTurns
    ? turned(queues[seat]!.at(-1) ?? game.snakes[seat]!.heading, quarterTurns)
    : directionNamed(control);
}

/** Turns a player's presses into commands to one run. */
export class PlayerControls {
  private turns = 0;
  private swipes = 0;

  constructor(
    private readonly run: Run,
    private readonly playAgain: () => void,
  ) {}

  obey({ control, source }: Press): void {
    const direction = directionOf(control, this.run, 0);
    if (direction === undefined) return this.command(control);
    if (!this.run.steer(direction)) return;
    soundTurn();
    this.turns++;
    if (source === 'swipe') this.swipes++;
  }

  offerToHidePad(): void {
    const mostlySwiped = this.swipes >= SWIPES_TO_OFFER && this.swipes > this.turns / 2;
    if (!mostlySwiped || settings.peek().controls === 'swipe' || !isFirstTime('hidePad')) return;
    notify(words.notices.hidePad, {
      label: words.notices.hideIt,
      run: () => changeSettings({ controls: 'swipe' }),
    });
  }

  private command(control: Control): void {
    const { run } = this;
    const phase = run.phase.peek();
    const confirms = control !== 'pause';
    if (phase === 'over') {
      if (confirms) this.playAgain();
    } else if (phase === 'ready') {
      if (confirms) run.play();
    } else if (phase === 'paused' && run.countdown.peek() === 0) {
      run.resume();
    } else if (control !== 'confirm') {
      run.pause();
    }
  }
}
