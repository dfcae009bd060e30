import { defineSetting, isOneOf } from '../../shell/settings/settings.ts';
import {
  DIFFICULTY_NAMES,
  type Difficulty,
  HERO_NAMES,
  type HeroKind,
  PARTNER_NAMES,
} from './rules/state.ts';

export const COMPANIES = ['none', ...PARTNER_NAMES] as const;
export type Company = (typeof COMPANIES)[number];
export const partnerIn = (company: Company) => (company === 'none' ? undefined : company);

/** What the title page offers first: whatever was picked there last. */
export const brawlerSettings = {
  hero: defineSetting<HeroKind>('hero', 'huang', isOneOf(HERO_NAMES)),
  difficulty: defineSetting<Difficulty>('difficulty', 'normal', isOneOf(DIFFICULTY_NAMES)),
  partner: defineSetting<Company>('partner', 'none', isOneOf(COMPANIES)),
};
