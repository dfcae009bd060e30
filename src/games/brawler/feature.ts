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
  async settings() {
    const { attack, jump, skill, super: special } = (await import('./words.ts')).brawlerWords.buttons;
    return { keyJobs: { KeyJ: attack, KeyK: jump, KeyL: skill, KeyI: special } };
  },
  saves: async () => ({ kind: (await import('./storage/saves.ts')).campaignKind }),
  backup: () => import('./storage/backup.ts'),
};
