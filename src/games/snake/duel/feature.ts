import type { Feature } from '../../../shell/feature.ts';
import { BOT_LEVELS } from '../bots/duel/levels.ts';

export const DUEL_OPTIONS = ['seats', 'rules', 'size', 'step', 'maze', 'mods', 'seed'] as const;
export const SEAT_KINDS = ['human', ...BOT_LEVELS] as const;

export const duel: Feature = {
  routes: {
    duel: () => import('./duel-route.ts'),
    duels: () => import('./duels-page.tsx'),
    ladder: () => import('./ladder/route.tsx'),
    round: () => import('./replay/round-route.tsx'),
  },
  links: {
    duel: { options: DUEL_OPTIONS, synonyms: { players: 'seats' }, lists: { seats: SEAT_KINDS } },
    ladder: { pathNames: ['rival'] },
    round: { isCode: true },
  },
  menu: () => import('./menu.tsx'),
  records: () => import('./records-section.tsx'),
  backup: () => import('./results.ts'),
  saves: async () => ({ kind: (await import('./saves.ts')).duelKind }),
};
