import type { Feature } from '../../../shell/feature.ts';

export const records: Feature = { routes: {}, records: () => import('./records-section.tsx') };
