import { canAfford } from './damage.ts';
import { isFree } from './frames.ts';
import type { Button, Input } from './input.ts';
import type { Hero } from './state.ts';

const DOUBLE_TAP_TICKS = 18;
/** The longest gap between one key and the next in S, W, J. */
const SEQUENCE_TICKS = 15;
const BUFFER_TICKS = 10;
export const CHAIN_LENGTH = 3;

export type Command = 'attack' | 'jump' | 'dash' | 'skill' | 'super';

interface Press {
  readonly button: Button;
  readonly tick: number;
}

interface Queued {
  readonly command: Command;
  readonly pressTick: number;
  ticksLeft: number;
  /** It takes back the action that the first key of its chord began. */
  cancels: boolean;
}

/** What the rules remember of one player's keys. */
export interface Controls {
  recent: Press[];
  /** The presses that wait for the hero to be free, oldest first. */
  queue: Queued[];
  /** When the key went down that began the hero's action from the floor. A chord may take that action back. */
  undoableTick: number | null;
  /** The direction that was tapped twice and is still held. */
  runsToward: Button | null;
  /** How long the hero has run, and for how much longer Attack would be a dash. */
  runTicks: number;
  dashTicks: number;
  /** A jump keeps the pace of the walk or run that it left. */
  jumpPace: number;
  /** Light attacks so far, and the ticks left to add to them. */
  chain: number;
  chainTicks: number;
  /** How long Attack has been held, and whether that drew the bow in full. */
  holdTicks: number;
  isFullDraw: boolean;
}

export const freshControls = (): Controls => ({
  recent: [],
  queue: [],
  undoableTick: null,
  runsToward: null,
  runTicks: 0,
  dashTicks: 0,
  jumpPace: 1,
  chain: 0,
  chainTicks: 0,
  holdTicks: 0,
  isFullDraw: false,
});

/** J+K is the tighter chord, since K then J is also an air attack, and J then K a roll. */
const CHORDS: readonly { first: Button; second: Button; withinTicks: number; command: 'super' | 'dash' }[] = [
  { first: 'attack', second: 'jump', withinTicks: 5, command: 'super' },
  { first: 'jump', second: 'attack', withinTicks: 4, command: 'super' },
  { first: 'down', second: 'jump', withinTicks: 9, command: 'dash' },
  { first: 'jump', second: 'down', withinTicks: 9, command: 'dash' },
];

const HELD: Partial<Record<Button, (input: Input) => boolean>> = {
  left: ({ x }) => x < 0,
  right: ({ x }) => x > 0,
  up: ({ y }) => y < 0,
  down: ({ y }) => y > 0,
};

/** An Attack waits its turn behind a jump, or within a chain. Any other press replaces what was waiting. */
function enqueue(hero: Hero, command: Command, tick: number, cancels = false): void {
  const { controls } = hero;
  const first = controls.queue[0]?.command;
  const isChaining = first === 'attack' && (hero.action === 'attack' || isFree(hero));
  const waits = command === 'attack' && (first === 'jump' || isChaining);
  if (!waits) controls.queue = [];
  if (controls.queue.length < CHAIN_LENGTH)
    controls.queue.push({ command, pressTick: tick, ticksLeft: BUFFER_TICKS, cancels });
}

function completesChord(hero: Hero, button: Button, tick: number): boolean {
  const { controls } = hero;
  for (const { first, second, withinTicks, command } of CHORDS) {
    const press = controls.recent.findLast((each) => each.button === first);
    if (second !== button || !press || tick - press.tick > withinTicks || !canAfford(hero, command)) continue;
    const cancels = controls.undoableTick === press.tick;
    const isWaiting = controls.queue.some(({ pressTick }) => pressTick === press.tick);
    // A Jump that has already made a roll or a recovery is spent.
    if (first === 'jump' && !cancels && !isWaiting) continue;
    enqueue(hero, command, tick, cancels);
    return true;
  }
  return false;
}

function followsDownUp({ recent }: Controls, tick: number): boolean {
  const [down, up] = recent.slice(-2);
  if (down?.button !== 'down' || up?.button !== 'up') return false;
  return up.tick - down.tick <= SEQUENCE_TICKS && tick - up.tick <= SEQUENCE_TICKS;
}

function readPress(hero: Hero, button: Button, tick: number): void {
  const { controls } = hero;
  if (completesChord(hero, button, tick)) {
    controls.recent = [];
    return;
  }
  if (button === 'attack' && followsDownUp(controls, tick) && canAfford(hero, 'skill'))
    enqueue(hero, 'skill', tick);
  else if (button === 'attack' || button === 'jump') enqueue(hero, button, tick);
  else if (button === 'skill' || button === 'super') {
    if (canAfford(hero, button)) enqueue(hero, button, tick);
  } else {
    const last = controls.recent.findLast((press) => press.button in HELD);
    if (last?.button === button && tick - last.tick <= DOUBLE_TAP_TICKS) controls.runsToward = button;
  }
  controls.recent.push({ button, tick });
}

/** Turns presses into commands. It runs in hit-stop too, so that none is lost. */
export function readInput(hero: Hero, input: Input, tick: number): void {
  const { controls } = hero;
  controls.recent = controls.recent.filter((press) => tick - press.tick <= 2 * SEQUENCE_TICKS);
  for (const button of input.pressed) readPress(hero, button, tick);
  if (controls.runsToward && !HELD[controls.runsToward]?.(input)) controls.runsToward = null;
  controls.holdTicks = input.holdsAttack && !input.pressed.includes('attack') ? controls.holdTicks + 1 : 0;
}
