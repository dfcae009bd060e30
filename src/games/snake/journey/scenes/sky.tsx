import { at } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import { cloudOf, cut, kite, palace, scattered, slit, sparkle } from './motifs.tsx';

const scale = [cut('wall-mark', 'M0-17Q17-9 15 2Q12 12 0 19Q-12 12-15 2Q-17-9 0-17Z'), at(0, 0, 0.8, sparkle('gleam'))];

const ARCH = 'M-40 0A40 52 0 0 1 40 0';

/** The Dragon's back, where it loops out of the clouds. */
const coil = (
  <g stroke-linecap="butt">
    <g stroke-dasharray="5 6">{slit('cinnabar', 10, 'M-53 0A53 65 0 0 1 53 0')}</g>
    {slit('jade', 24, ARCH)}
    {slit('shell', 6, 'M-30 0A30 42 0 0 1 30 0')}
    <g stroke-dasharray="0 11" stroke-linecap="round">
      {slit('gold', 5, 'M-43 0A43 55 0 0 1 43 0')}
    </g>
  </g>
);

const bank = (paint: string, y: number) =>
  cut(paint, `M-196 0V${y}${'a16 16 0 0 1 28-6a24 24 0 0 1 44 2a15 15 0 0 1 26 4'.repeat(4)}V0Z`);

export const scene: BoardScene = {
  name: 'sky',
  walls: { edge: 'straight', corner: 14 },
  texture: scattered(scale, 24, 26, 0.9, 72, 26, 0.9, 24, 74, 0.9, 72, 74, 0.9),
  litter: scattered(cloudOf('litter', 'floor'), 70, 76, 0.9, 216, 216, -0.9),
  corner: [slit('rim', 20, 'M2 2h.1'), slit('cinnabar', 15, 'M2 2h.1'), at(2, 2, 0.75, sparkle('shell'))],
  scenery: {
    eave: [cut('gold', 'M0 0H52V2a8 8 0 0 1-14 4a13 13 0 0 1-24 0A8 8 0 0 1 0 2Z'), slit('persimmon', 1.4, 'M20 3a6 6 0 1 0 12 0 3 3 0 0 0-6 1')],
    wallpaper: [scattered(cloudOf('far', 'sky'), 170, 70, 0.9, 60, 190, -0.8), scattered(sparkle('gold'), 50, 50, 0.8, 190, 170, 0.6, 120, 130, 0.4)],
    land: (
      <>
        {bank('far', -70)}
        {scattered(coil, 138, -24, 1, 0, -20, 0.9)}
        {bank('near', -26)}
        {at(-140, -34, 1.02, palace)}
        {at(150, -116, 0.7, kite)}
        {at(128, -10, 0.8, cloudOf('shell', 'sand'))}
      </>
    ),
  },
};
