import type { Feature } from '../../../shell/feature.ts';
import { BOT_LEVELS } from '../bots/duel/levels.ts';

export const DUEL_OPTIONS = ['seats', 'rules', 'size', 'step', 'seed'] as const;
export const SEAT_KINDS = ['human', ...BOT_LEVELS] as const;

export const duel: Feature = {
  routes: { duel: () => import('./duel-session.ts'), duels: () => import('./duels-page.tsx') },
  links: { duel: { options: DUEL_OPTIONS, synonyms: { players: 'seats' }, lists: { seats: SEAT_KINDS } } },
  menu: () => import('./menu.tsx'),
  records: () => import('./records-section.tsx'),
  backup: () => import('./results.ts'),
  saves: async () => ({ kind: (await import('./saves.ts')).duelKind }),
};
