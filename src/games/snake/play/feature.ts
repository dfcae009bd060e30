import type { Feature } from '../../../shell/feature.ts';
import { MODIFIER_NAMES } from '../rules/modifiers.ts';
import { CHOICE_OPTIONS } from '../setups/choice.ts';
import { snakeWords } from '../words.ts';
import { snakeRoute } from './routes.ts';

export const play: Feature = {
  routes: {
    snake: async () => ({ route: snakeRoute }),
    modes: () => import('./modes/modes-page.tsx'),
    looks: () => import('./looks/looks-page.tsx'),
  },
  links: {
    snake: {
      options: CHOICE_OPTIONS,
      synonyms: {
        speed: 'step',
        stepms: 'step',
        modifiers: 'mods',
        board: 'size',
        width: 'size',
        height: 'size',
        len: 'length',
        autopilot: 'pilot',
      },
      lists: { mods: MODIFIER_NAMES },
    },
  },
  // The bare URL might lead back to the link that failed.
  fallback: () => ({ link: '#/snake', label: snakeWords.playOn }),
  menu: () => import('./menu.tsx'),
  settings: () => import('./settings-section.tsx'),
  saves: async () => ({ kind: (await import('../storage/saves.ts')).runKind }),
  backup: () => import('../storage/backup.ts'),
};
