import type { Feature } from '../../../shell/feature.ts';

export const replay: Feature = {
  routes: {
    watch: async () => ({ route: (await import('./routes.ts')).sharedRoute }),
    replay: async () => ({ route: (await import('./routes.ts')).ownRoute }),
    race: () => import('./race-route.ts'),
    practice: async () => ({ route: (await import('./routes.ts')).practiceRoute }),
  },
  links: { watch: { isCode: true }, race: { isCode: true }, practice: { isCode: true } },
  menu: () => import('./menu.ts'),
};
