import { at } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import {
  bat,
  crystals,
  cut,
  doorstep,
  inTheWings,
  scattered,
  slit,
  sparkle,
  stalagmites,
  toadstools,
} from './motifs.tsx';

const shard = [cut('gleam', 'M0-12 6-4 3 9H-3L-6-4Z'), cut('jade', 'M0-12 6-4 3 9H0Z')];

const echo = (paint: string) => slit(paint, 2, 'M0-6q5 6 0 12M7-12q10 12 0 24M14-18q15 18 0 36');

const TEETH = 'l14 46 10-30 12 18 10-34 18 8 12 56 14-52 14 20 16-32';

export const scene: BoardScene = {
  name: 'caves',
  walls: { edge: 'jagged', corner: 5 },
  texture: [
    cut(
      'wall-mark',
      'M4 12 26 4 40 20 16 24ZM54 8 88 14 70 28ZM6 58 30 50 20 76ZM34 84 52 62 62 90ZM76 42 94 52 80 60ZM30 34 56 36 44 48Z',
    ),
    scattered(shard, 72, 76, 1, 81, 80, 0.6, 22, 34, 0.6),
  ],
  litter: [
    scattered(echo('litter'), 60, 70, 1, 230, 210, -1),
    scattered(slit('litter', 2, 'M-22-8-8-2-2 10 14 8M-8-2 4-12'), 200, 60, 1, 90, 220, -1),
  ],
  doorstep,
  corner: <g transform="rotate(-45)">{scattered(shard, -6, 3, 0.6, 6, 3, 0.6, 0, 2, 0.9)}</g>,
  scenery: {
    eave: cut('banner', 'M0 0H52L47 8 43 3 37 16 31 2 24 10 19 2 11 14 6 3Z'),
    wallpaper: [
      cut('far', `M0 30${TEETH.repeat(2)}v130l-40-24-30 20-50-36-44 30-36-14-40 24Z`),
      scattered(sparkle('gleam'), 40, 110, 0.5, 150, 210, 0.7, 200, 20, 0.4),
    ],
    land: (
      <>
        {cut(
          'near',
          'M-196-120-170-70-140-150-112-60-70-90-30-50 10-110 50-56 96-84 130-50 166-140 196-96V0H-196Z',
        )}
        {scattered(stalagmites, -112, -20, 0.8, 168, -20, 1.1)}
        {inTheWings(at(-30, -26, 0.9, crystals), at(46, -24, 0.9, stalagmites), at(10, -130, 0.6, bat))}
        {cut('deep', 'M-196-24Q0-44 196-24V0H-196Z')}
        {slit('gleam', 1.4, 'M-120-12h40M-60-20h30M30-12h50M96-20h24')}
        {at(-158, -8, 1.1, crystals)}
        {at(132, -10, -0.7, toadstools)}
        {scattered(bat, 120, -122, 0.6, -100, -146, -0.42)}
        {at(88, -136, -0.7, echo('gleam'))}
      </>
    ),
  },
};
