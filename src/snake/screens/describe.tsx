/** Runs and setups in words, for lists. */
import { readAddress } from '../../shell/address.ts';
import type { Listing } from '../../shell/ui/row.tsx';
import { words } from '../../shell/words/first.ts';
import { keepingWords } from '../../shell/words/keeping.ts';
import { modifierWords } from '../../shell/words/modifiers.ts';
import { pageWords } from '../../shell/words/pages.ts';
import { PRESETS, PRESET_NAMES } from '../content/presets.ts';
import type { Summary } from '../keeping/kept-run.ts';
import type { SharedRun } from '../keeping/run-code.ts';
import { type Setup, setupKey } from '../rules/setup.ts';

const text = pageWords.modes;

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

export const marksOf = (facts: SharedRun['facts']) =>
  (['assisted', 'rewound'] as const).filter((mark) => facts[mark]).map((mark) => keepingWords.marks[mark]);

/** Its score and setup; when it was played, on what occasion and with what help; and any `more`. */
export function listingOf({ score, setup, at, link, facts }: Summary, more: readonly string[] = []): Listing {
  const kinds: Partial<Record<string, string>> = keepingWords.kinds;
  return {
    badge: <b>{words.number(score)}</b>,
    title: describeSetup(setup),
    details: [keepingWords.day(at), kinds[readAddress(link).name] ?? [], marksOf(facts), more].flat(),
  };
}
