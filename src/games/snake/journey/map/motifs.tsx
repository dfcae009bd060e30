import type { ComponentChildren } from 'preact';
import { bamboo, boat, cloud, house, lanterns, lotus, pagoda, waves } from '../../play/scenes/motifs.tsx';
import type { Chapter } from '../levels.ts';
import { bat, crystals, kite, palace, pine, snowyPeak, stalagmites, toadstools } from '../scenes/motifs.tsx';

/** The cut-outs that stand on each chapter of the map, in the order in which they take turns. */
export const MOTIFS: Record<Chapter, readonly ComponentChildren[]> = {
  river: [lotus, boat, waves, lotus, waves],
  bamboo: [bamboo, bamboo, toadstools, bamboo, bamboo],
  town: [pagoda, lanterns, house, pagoda, lanterns],
  caves: [crystals, bat, stalagmites, crystals, stalagmites],
  peaks: [snowyPeak, cloud, pine, snowyPeak, pine],
  sky: [palace, kite, cloud, palace, cloud],
};
