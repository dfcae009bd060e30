import type { BoardScene } from '../../play/scenes/scene.ts';
import { scene as canals } from './canals/scene.tsx';
import { scene as cliffs } from './cliffs/scene.tsx';
import { scene as clouds } from './clouds/scene.tsx';
import { scene as garden } from './garden/scene.tsx';
import { scene as harbour } from './harbour/scene.tsx';
import { scene as market } from './market/scene.tsx';
import { scene as moon } from './moon/scene.tsx';
import type { PackName } from './packs.ts';
import { scene as palace } from './palace/scene.tsx';

export const SCENES: Record<PackName, BoardScene> = {
  garden,
  cliffs,
  market,
  palace,
  harbour,
  moon,
  canals,
  clouds,
};
