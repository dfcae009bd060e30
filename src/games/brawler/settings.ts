import { defineSetting, isOneOf } from '../../shell/settings/settings.ts';
import { DIFFICULTY_NAMES, type Difficulty, HERO_NAMES, type HeroKind } from './rules/state.ts';

/** What the title page offers first: whatever was picked there last. */
export const brawlerSettings = {
  hero: defineSetting<HeroKind>('hero', 'huang', isOneOf(HERO_NAMES)),
  difficulty: defineSetting<Difficulty>('difficulty', 'normal', isOneOf(DIFFICULTY_NAMES)),
};
