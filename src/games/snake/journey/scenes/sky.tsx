import { at } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import {
  cloudOf,
  cut,
  doorstep,
  goldenRoof,
  inTheWings,
  kite,
  palace,
  scattered,
  slit,
  sparkle,
} from './motifs.tsx';

const pillar = [slit('cinnabar', 9, 'M0 0V-78'), slit('gold', 2, 'M-4-14 4-20M-4-34 4-40M-4-54 4-60')];

/** The gate that a carp must leap to become a dragon. */
const dragonGate = (
  <>
    {scattered(pillar, -26, 0, 1, 26, 0, 1)}
    {cut('jade', 'M-38-80H38v13H-38Z')}
    {scattered(sparkle('gold'), -16, -73.5, 0.6, 0, -73.5, 0.7, 16, -73.5, 0.6)}
    {at(0, -82, 0.95, goldenRoof)}
  </>
);

const bank = (paint: string, y: number) =>
  cut(paint, `M-196 0V${y}${'a16 16 0 0 1 28-6a24 24 0 0 1 44 2a15 15 0 0 1 26 4'.repeat(4)}V0Z`);

export const scene: BoardScene = {
  name: 'sky',
  walls: { edge: 'straight', corner: 7 },
  texture: scattered(cloudOf('wall-mark', 'wall'), 22, 28, 0.36, 74, 28, -0.36, 26, 76, -0.36, 70, 76, 0.36),
  litter: scattered(cloudOf('litter', 'floor'), 70, 76, 0.9, 216, 216, -0.9),
  doorstep,
  corner: [cut('gold', 'M1-10 12 1 1 12-10 1Z'), at(1, 1, 0.8, sparkle('lacquer'))],
  scenery: {
    eave: [
      cut('gold', 'M0 0H52V2a8 8 0 0 1-14 4a13 13 0 0 1-24 0A8 8 0 0 1 0 2Z'),
      slit('persimmon', 1.4, 'M20 3a6 6 0 1 0 12 0 3 3 0 0 0-6 1'),
    ],
    wallpaper: [
      scattered(cloudOf('far', 'sky'), 170, 70, 0.9, 60, 190, -0.8),
      scattered(sparkle('gold'), 50, 50, 0.8, 190, 170, 0.6, 120, 130, 0.4),
    ],
    land: (
      <>
        {bank('far', -70)}
        {at(142, -20, 1, dragonGate)}
        {bank('near', -26)}
        {inTheWings(at(0, -50, 0.9, palace))}
        {at(-140, -34, 1.02, palace)}
        {at(92, -130, 0.6, kite)}
        {at(128, -10, 0.8, cloudOf('shell', 'sand'))}
      </>
    ),
  },
};
