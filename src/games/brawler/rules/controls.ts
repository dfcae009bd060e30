import { canAfford } from './damage.ts';
import type { Button, Input } from './input.ts';
import type { Brawl } from './state.ts';

const DOUBLE_TAP_TICKS = 12;
const CHORD_TICKS = 3;
const SEQUENCE_TICKS = 18;
const BUFFER_TICKS = 9;

export type Command = 'attack' | 'jump' | 'dash' | 'skill' | 'super';

interface Press {
  readonly button: Button;
  readonly tick: number;
}

/** What the rules remember of the player's keys. */
export interface Controls {
  recent: Press[];
  /** The press that waits for the hero to be free. */
  buffered: { command: Command; pressTick: number; ticksLeft: number; cancels: boolean } | null;
  /** When the key went down that began the hero's action from the floor. A chord may take that action back. */
  undoableTick: number | null;
  /** The direction that was tapped twice and is still held. */
  runsToward: Button | null;
  runTicks: number;
  /** A jump keeps the pace of the walk or run that it left. */
  jumpPace: number;
  /** Light attacks so far, and the ticks left to add to them. */
  chain: number;
  chainTicks: number;
}

export const freshControls = (): Controls => ({
  recent: [],
  buffered: null,
  undoableTick: null,
  runsToward: null,
  runTicks: 0,
  jumpPace: 1,
  chain: 0,
  chainTicks: 0,
});

const CHORDS: readonly { buttons: readonly Button[]; command: 'super' | 'dash' }[] = [
  { buttons: ['attack', 'jump'], command: 'super' },
  { buttons: ['down', 'jump'], command: 'dash' },
];

const HELD: Partial<Record<Button, (input: Input) => boolean>> = {
  left: ({ x }) => x < 0,
  right: ({ x }) => x > 0,
  up: ({ y }) => y < 0,
  down: ({ y }) => y > 0,
};

function buffer(brawl: Brawl, command: Command, cancels = false): void {
  brawl.controls.buffered = { command, pressTick: brawl.tick, ticksLeft: BUFFER_TICKS, cancels };
}

function completesChord(brawl: Brawl, button: Button): boolean {
  const { controls } = brawl;
  for (const { buttons, command } of CHORDS) {
    if (!buttons.includes(button) || !canAfford(brawl, command)) continue;
    const first = controls.recent.findLast(
      (press) => press.button !== button && buttons.includes(press.button),
    );
    if (!first || brawl.tick - first.tick > CHORD_TICKS) continue;
    buffer(brawl, command, controls.undoableTick !== null && controls.undoableTick >= first.tick);
    return true;
  }
  return false;
}

function followsDownUp({ recent }: Controls): boolean {
  const down = recent.findIndex((press) => press.button === 'down');
  return down >= 0 && recent.findLastIndex((press) => press.button === 'up') > down;
}

function readPress(brawl: Brawl, button: Button): void {
  const { controls } = brawl;
  if (completesChord(brawl, button)) return;
  if (button === 'attack' && followsDownUp(controls) && canAfford(brawl, 'skill')) {
    buffer(brawl, 'skill');
    controls.recent = [];
  } else if (button === 'attack' || button === 'jump') buffer(brawl, button);
  else if (button === 'skill' || button === 'super') {
    if (canAfford(brawl, button)) buffer(brawl, button);
  } else {
    const last = controls.recent.findLast((press) => press.button in HELD);
    if (last?.button === button && brawl.tick - last.tick <= DOUBLE_TAP_TICKS) controls.runsToward = button;
  }
}

/** Turns presses into a command. It runs in hit-stop too, so that none is lost. */
export function readInput(brawl: Brawl, input: Input): void {
  const { controls } = brawl;
  controls.recent = controls.recent.filter((press) => brawl.tick - press.tick <= SEQUENCE_TICKS);
  for (const button of input.pressed) {
    readPress(brawl, button);
    controls.recent.push({ button, tick: brawl.tick });
  }
  if (controls.runsToward && !HELD[controls.runsToward]?.(input)) controls.runsToward = null;
}
