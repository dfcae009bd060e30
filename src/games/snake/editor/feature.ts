import type { Feature } from '../../../shell/feature.ts';

export const editor: Feature = {
  routes: { editor: () => import('./route.tsx'), level: () => import('./level-route.ts') },
  links: { editor: { isCode: true }, level: { isCode: true } },
  menu: () => import('./menu.ts'),
  records: () => import('./records-section.tsx'),
  backup: () => import('./storage/levels.ts'),
};
