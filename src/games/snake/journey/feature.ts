import type { Feature } from '../../../shell/feature.ts';

export const journey: Feature = {
  routes: { journey: () => import('./route.tsx') },
  links: { journey: { pathNames: ['level', 'stage'] } },
  menu: () => import('./menu.tsx'),
  records: () => import('./records-section.tsx'),
  suggestion: () => import('./menu.tsx'),
  rewards: () => import('./rewards.ts'),
  backup: () => import('./storage.ts'),
};
