/** Runs and setups in words, for lists. */

import { written } from '../../../shell/i18n/format.ts';
import { modifierWords } from '../modifiers/words.ts';
import { type Setup, setupKey } from '../rules/setup.ts';
import { onClock } from '../run/time.ts';
import { foodsThatFit, setupOf } from '../setups/choice.ts';
import { MAZE_NAMES, mazeWalls } from '../setups/mazes.ts';
import { PRESET_NAMES, STEP_TIMES_MS } from '../setups/presets.ts';
import type { SharedRun } from '../storage/run-code.ts';
import type { StoredRun } from '../storage/stored-run.ts';
import { runWords } from '../storage/words.ts';
import { modeWords } from './modes/words.ts';

const text = modeWords;

export const shortDate = written({ month: 'short', day: 'numeric' });

/** A time between two stops has the name of the faster. */
export const speedName = (stepMs: number) =>
  text.speeds[STEP_TIMES_MS.filter((ms) => ms > stepMs).length] ?? text.speeds.at(-1)!;

function describeWalls(setup: Setup): string {
  const walls = setup.walls.join();
  const maze = MAZE_NAMES.find((name) => mazeWalls(name, setup, setup.starts[0]!.head).join() === walls);
  return maze ? text.namedMaze(text.mazes[maze]) : text.maze;
}

export function describeSetup(setup: Setup): string {
  const { width, height, stepMs, foods, walls, mods } = setup;
  const openKey = setupKey({ ...setup, walls: [] });
  const preset = PRESET_NAMES.find((name) => setupKey(setupOf({ preset: name, mods }, 0)) === openKey);
  const speed = STEP_TIMES_MS.some((ms) => ms === stepMs) ? speedName(stepMs) : text.stepTime(stepMs);
  return [
    preset ? text.presets[preset].name : [text.size(width, height), speed],
    foods > 1 ? text.foodCount(foods) : [],
    walls.length > 0 ? describeWalls(setup) : [],
    mods.map((name) => modifierWords[name].name),
  ]
    .flat()
    .join(' · ');
}

export function describeWithGoal(setup: Setup): string {
  const board = describeSetup({ ...setup, goal: 0 });
  if (setup.goal === 0) return board;
  return `${board} · ${setup.goal === foodsThatFit(setup) ? text.fullBoard : text.namedGoal(setup.goal)}`;
}

/** What a run is judged by: its time if it won against the clock, or else its score. */
export const figureOf = (run?: Pick<StoredRun, 'score' | 'timeMs'>) =>
  run?.timeMs === undefined ? (run?.score ?? 0) : onClock(run.timeMs);

export const marksOf = (stats: SharedRun['stats']) =>
  (['assisted', 'rewound'] as const).filter((mark) => stats[mark]).map((mark) => runWords.marks[mark]);
