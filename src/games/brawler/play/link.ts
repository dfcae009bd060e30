import { randomSeed } from '../../../platform/seed.ts';
import { oneOf, optionsIn, wholeNumber, writeOptions } from '../../../shell/links/options.ts';
import type { BRAWLER_OPTIONS } from '../feature.ts';
import { DIFFICULTY_NAMES, HERO_NAMES, PARTNER_NAMES, STAGE_NAMES, type StageName } from '../rules/state.ts';
import type { BrawlChoice } from '../stages/begin.ts';
import { SEEDS } from '../storage/saves.ts';

/** What a `#/brawler` link asks for. */
export interface Choice extends Pick<BrawlChoice, 'hero' | 'difficulty' | 'partner'> {
  readonly stage?: StageName;
  readonly seed?: number;
  readonly boxes: boolean;
  readonly still: boolean;
}

const USUAL: Pick<Choice, 'hero' | 'difficulty'> = { hero: 'huang', difficulty: 'normal' };

export function readChoice(query: string, usual = USUAL): Choice {
  const option = optionsIn<(typeof BRAWLER_OPTIONS)[number]>(query);
  const isOn = (name: 'boxes' | 'still') => option(name, oneOf(['on', 'off'])) === 'on';
  return {
    stage: option('stage', oneOf(STAGE_NAMES)),
    hero: option('hero', oneOf(HERO_NAMES)) ?? usual.hero,
    difficulty: option('difficulty', oneOf(DIFFICULTY_NAMES)) ?? usual.difficulty,
    partner: option('partner', oneOf(PARTNER_NAMES)),
    seed: option('seed', wholeNumber(SEEDS)),
    boxes: isOn('boxes'),
    still: isOn('still'),
  };
}

/** The same for every way of writing a choice, so it also names the choice's checkpoint. */
export function linkOf({ stage, hero, difficulty, partner, seed, boxes, still }: Choice): string {
  const switches = { boxes: boxes ? 'on' : undefined, still: still ? 'on' : undefined };
  return `#/brawler?${writeOptions({ stage, hero, difficulty, partner, seed, ...switches })}`;
}

export const seedOf = ({ seed }: Choice) => seed ?? randomSeed();

/** The title page, with the hero, difficulty and partner picked. */
export const titleLink = ({ hero, difficulty, partner }: Choice) =>
  linkOf({ hero, difficulty, partner, boxes: false, still: false });

/** With a seed of its own, so that it never takes the place of an unfinished game. */
export const newGameLink = (choice: Choice, stage: StageName) =>
  linkOf({ ...choice, stage, seed: randomSeed(), boxes: false, still: false });
