import type { Feature } from '../../../shell/feature.ts';

export const daily: Feature = {
  routes: { daily: () => import('./route.tsx') },
  links: { daily: { pathNames: ['date', 'day'] } },
  menu: () => import('./menu.tsx'),
  suggestion: () => import('./menu.tsx'),
  backup: () => import('./storage.ts'),
};
