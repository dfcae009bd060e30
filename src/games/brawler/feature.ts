import type { Feature } from '../../shell/feature.ts';

export const BRAWLER_OPTIONS = ['stage', 'hero', 'difficulty', 'partner', 'boxes', 'still', 'seed'] as const;

export const brawler: Feature = {
  routes: { brawler: () => import('./play/route.tsx') },
  links: {
    brawler: {
      options: BRAWLER_OPTIONS,
      synonyms: { level: 'stage', character: 'hero', diff: 'difficulty' },
    },
  },
  menu: () => import('./menu.tsx'),
  records: () => import('./honours.tsx'),
  settings: () => import('./key-jobs.ts'),
  saves: async () => ({ kind: (await import('./storage/saves.ts')).campaignKind }),
  backup: () => import('./storage/backup.ts'),
};
