import type { Feature } from './feature.ts';

export const shellPages: Feature = {
  routes: {
    menu: () => import('./menu/menu-page.tsx'),
    records: () => import('./menu/records-page.tsx'),
    install: () => import('./menu/install-page.tsx'),
    settings: () => import('./settings/settings-page.tsx'),
    backup: () => import('./backup/backup-page.tsx'),
    open: () => import('./links/open-page.tsx'),
    continue: () => import('./saves/continue-page.tsx'),
  },
};
