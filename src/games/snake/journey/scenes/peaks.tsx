import { at, house } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import { cloudOf, cut, doorstep, inTheWings, pine, scattered, slit, snowyPeak } from './motifs.tsx';

const crag = [
  cut('wall-mark', 'M-22 18-2-16 22 18Z'),
  cut('wall-side', 'M-2-16 22 18H5Z'),
  cut('snow', 'M-2-16 9 0 3-3-1 3-5-3-11-1Z'),
];

const flake = (paint: string) =>
  slit(paint, 2, 'M0-12V12M-10-6 10 6M-10 6 10-6M-4-11 0-7 4-11M-4 11 0 7 4 11');

const FLAGS = ['cinnabar', 'gold', 'jade', 'shell'];

export const scene: BoardScene = {
  name: 'peaks',
  walls: { edge: 'jagged', corner: 9 },
  texture: scattered(crag, 24, 27, 0.95, 72, 29, -0.8, 24, 77, -0.8, 72, 75, 0.95),
  litter: scattered(flake('litter'), 48, 48, 1.2, 192, 96, 0.9, 96, 192, 0.9, 240, 240, 1.2),
  doorstep,
  corner: [slit('rim', 19, 'M2 2h.1'), at(2, 2, 0.55, flake('snow'))],
  scenery: {
    eave: cut('snow', 'M0 0H52V3L48 4 46 12 43 4 38 3 35 16 32 4Q26 7 20 3L17 10 14 4 10 3 8 14 5 4 0 3Z'),
    wallpaper: [
      scattered(cloudOf('far', 'sky'), 70, 60, 1, 180, 180, -0.8),
      scattered(flake('snow'), 190, 50, 0.5, 50, 170, 0.6, 130, 120, 0.35),
    ],
    land: (
      <>
        {scattered(snowyPeak, -136, -6, 1.55, 140, 0, -1.25)}
        {at(146, -112, 0.5, house)}
        {slit('ink', 1, 'M-142-158Q0-110 126-138')}
        {Array.from({ length: 15 }, (_, flag) =>
          at(
            flag * 17.5 - 128,
            -153.5 + flag * (5.5 - flag * 0.3),
            1,
            cut(FLAGS[flag % 4]!, 'M-5 0H5L0 12Z'),
          ),
        )}
        {scattered(cloudOf('near', 'far'), -104, -44, 0.7, 110, -54, -0.6)}
        {inTheWings(at(0, -10, 1.15, snowyPeak), at(50, -16, 0.7, pine))}
        {cut('near', 'M-196-30Q-130-40-70-20T60-22T196-30V0H-196Z')}
        {scattered(pine, -168, -10, 0.8, -134, -6, 0.55, 164, -8, 0.7)}
      </>
    ),
  },
};
