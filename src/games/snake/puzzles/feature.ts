import type { Feature } from '../../../shell/feature.ts';

export const puzzles: Feature = {
  routes: { puzzle: () => import('./route.ts') },
  links: { puzzle: { pathNames: ['number', 'level', 'date', 'day'] } },
  menu: () => import('./menu.tsx'),
  saves: () => import('./storage/saves.ts'),
  backup: () => import('./storage/seals.ts'),
};
