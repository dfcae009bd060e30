import type { Feature } from '../../../shell/feature.ts';

export const puzzles: Feature = {
  routes: { puzzle: () => import('./route.ts'), puzzles: () => import('./list/route.tsx') },
  links: { puzzle: { pathNames: ['number', 'level', 'date', 'day'] } },
  menu: () => import('./menu.tsx'),
  records: () => import('./records-section.tsx'),
  suggestion: () => import('./suggestion.ts'),
  calendar: () => import('./daily/calendar.tsx'),
  saves: () => import('./storage/saves.ts'),
  backup: () => import('./storage/seals.ts'),
};
