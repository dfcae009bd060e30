import { at, boat, lotus, waves } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import { cut, doorstep, inTheWings, scattered, slit } from './motifs.tsx';

const pad = (
  <>
    {cut('wall-mark', 'M0 0 20-6A21 21 0 1 1 14-15.5Z')}
    {slit('wall', 1.3, 'M0 0-3-15M0 0-14-7M0 0-13 9M0 0V15M0 0 13 9')}
  </>
);

const bloom = [0, 60, 120].map((angle) => (
  <g transform={`rotate(${angle})`}>{cut('petal', 'M0-12Q7-6 1 0Q7 6 0 12Q-7 6-1 0Q-7-6 0-12Z')}</g>
));

const ripple = slit('litter', 2, 'M-20 0q5-6 10 0t10 0 10 0 10 0M-10 9q5-6 10 0t10 0');

const fish = (paint: string) =>
  cut(paint, 'M24-4Q12-14-4-6L-2-15-11-3Q-16 0-28-6L-23 3-27 13Q-18 5-10 5L-4 14-3 6Q16 10 24-4Z');

const koi = (
  <>
    {fish('shell')}
    {cut('persimmon', 'M24-4Q19-8 13-9Q8-2 14 4Q20 2 24-4ZM4-9-4-6Q-8 0-3 6H5Q0 0 4-9Z')}
  </>
);

const reeds = (
  <>
    {cut('leaf', 'M0 0Q-2-50-26-76Q-10-44-8 0ZM2 0Q8-46 32-60Q14-36 9 0Z')}
    {slit('leaf', 2, 'M0 0Q-2-60 4-106M-4 0Q-6-50-12-90')}
    {slit('lacquer', 6, 'M1.5-84 3-99M-9.5-70-11-83')}
  </>
);

const swell = (paint: string, y: number) => cut(paint, `M-208 0V${y}${'q26 18 52 0'.repeat(8)}V0Z`);

export const scene: BoardScene = {
  name: 'river',
  walls: { edge: 'scalloped', corner: 12 },
  texture: [scattered(pad, 24, 26, 1, 72, 26, -0.95, 24, 74, -0.95, 72, 74, 1), at(72, 26, 1, bloom)],
  litter: [
    scattered(ripple, 60, 44, 1, 236, 140, 1, 110, 236, 0.8),
    scattered(fish('litter'), 190, 50, -0.9, 70, 150, 0.8, 230, 250, 0.7),
  ],
  doorstep,
  corner: [at(2, 2, 0.52, pad), at(2, 2, 0.6, bloom)],
  scenery: {
    eave: [
      cut('banner', 'M0 0H52V2q-13 20-26 0q-13 20-26 0Z'),
      slit('shell', 1.4, 'M6 1q7 11 14 0M32 1q7 11 14 0'),
    ],
    wallpaper: [
      cut('far', `M0 40${'q30 22 60 0'.repeat(4)}v110${'q-30 22-60 0'.repeat(4)}Z`),
      scattered(waves, 60, 112, 0.6, 180, 220, 0.5),
    ],
    land: (
      <>
        {swell('far', -132)}
        {at(140, -104, 0.95, boat)}
        {at(-172, -92, 0.9, reeds)}
        {swell('near', -104)}
        {scattered(koi, -128, -70, 0.9, 104, -24, -0.8)}
        {inTheWings(at(-30, -96, 0.8, boat), at(50, -36, 0.8, lotus), at(-40, -44, 0.9, koi))}
        {swell('deep', -16)}
        {scattered(lotus, -150, -14, 0.95, 162, -40, 0.62)}
      </>
    ),
  },
};
