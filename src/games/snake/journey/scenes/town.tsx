import { at, garland, house, lanterns, pagoda } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import { cut, doorstep, firework, inTheWings, scattered, slit, sparkle } from './motifs.tsx';

const TILES = Array.from(
  { length: 9 },
  (_, row) => `M${row % 2 ? -8 : 0} ${row * 12 - 12}${'a8 9 0 0 0 16 0'.repeat(7)}`,
);

const skyline = `M-196 0V-96${'h8v-14l-8-6q12 0 16-12h20q4 12 16 12l-8 6v30h8v-10l-6-4q10 0 14-10h12q4 10 14 10l-6 4v-6h18'.repeat(4)}V0Z`;

export const scene: BoardScene = {
  name: 'town',
  walls: { edge: 'straight', corner: 3 },
  texture: slit('wall-mark', 1.8, TILES.join('')),
  litter: scattered(
    slit('litter', 2, 'M-15-15H15V15H-15V-7H7V7H-7V0H0'),
    72,
    72,
    1,
    216,
    120,
    -1,
    120,
    216,
    -1,
    264,
    264,
    1,
  ),
  doorstep,
  corner: [cut('gold', 'M-5-5H14V3H3V14H-5Z'), slit('lacquer', 1.5, 'M10-1H-1V10')],
  scenery: {
    eave: [cut('gold', 'M0 0H52V2H0Z'), scattered(<use href="#lantern" />, 13, 6, 0.34, 39, 5, 0.26)],
    wallpaper: [
      scattered(firework('far'), 50, 60, 1.3, 180, 170, 1),
      scattered(sparkle('gold'), 160, 40, 0.6, 70, 190, 0.5),
    ],
    land: (
      <>
        {cut('near', skyline)}
        {at(
          0,
          -176,
          1,
          garland(10, () => <use href="#lantern" y="20" transform="scale(.42)" />),
        )}
        {scattered(house, -112, -14, 0.8, 176, -14, -0.8)}
        {at(-160, -14, 1.15, pagoda)}
        {at(126, -14, 0.95, lanterns)}
        {inTheWings(at(-30, -14, 1.1, house), at(56, -14, 0.9, pagoda))}
        {cut('deep', 'M-196-16H196V0H-196Z')}
        {slit('gold', 1.4, `M-195-4${'v-8h9v5h-4v3h10'.repeat(26)}`)}
      </>
    ),
  },
};
