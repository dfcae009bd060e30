/** Runs and setups in words, for lists. */

import { modifierWords } from '../modifiers/words.ts';
import { type Setup, setupKey } from '../rules/setup.ts';
import { PRESETS, PRESET_NAMES } from '../setups/presets.ts';
import type { SharedRun } from '../storage/run-code.ts';
import { runWords } from '../storage/words.ts';
import { modeWords } from './modes/words.ts';

const text = modeWords;

export function describeSetup(setup: Setup): string {
  const plainKey = setupKey({ ...setup, mods: [], walls: [] });
  const preset = PRESET_NAMES.find((name) => setupKey({ ...PRESETS[name].setup, seed: 0 }) === plainKey);
  const board = preset
    ? [text.presets[preset].name]
    : [
        text.size(setup.width, setup.height),
        text.shortStepTime(setup.stepMs),
        ...(setup.foods > 1 ? [text.foodCount(setup.foods)] : []),
      ];
  return [
    ...board,
    ...(setup.walls.length > 0 ? [text.maze] : []),
    ...setup.mods.map((name) => modifierWords[name].name),
  ].join(' · ');
}

export const marksOf = (stats: SharedRun['stats']) =>
  (['assisted', 'rewound'] as const).filter((mark) => stats[mark]).map((mark) => runWords.marks[mark]);
