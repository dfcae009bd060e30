import { at, bamboo } from '../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../play/scenes/scene.ts';
import { cut, doorstep, inTheWings, scattered, slit, toadstools } from './motifs.tsx';

const LEAVES = 'M0 0Q14-10 34-2Q16 6 0 0ZM0 0Q16 6 22 24Q6 16 0 0Z';

/** One joint of a cane, a cell long. */
const joint = [cut('wall-mark', 'M0 1H14Q12 24 14 47H0Q2 24 0 1Z'), slit('gleam', 1.6, 'M4.5 8V24M2 3H12')];

const panda = (
  <>
    {cut('panda', 'M-26 0C-38-50 38-50 26 0Z')}
    {slit('ink', 13, 'M-21-30Q-26-16-8-19M21-30 32-38M-16-5-27-8M16-5 27-8')}
    {slit('ink', 15, 'M-17-66h.1M17-66h.1')}
    {cut('panda', 'M0-70C28-70 34-32 0-32S-28-70 0-70Z')}
    {slit('ink', 9, 'M-9-53-12-49M9-53 12-49')}
    {slit('shell', 3, 'M-9-53h.1M9-53h.1')}
    {slit('ink', 1.6, 'M-2-45H2L0-43Q-2-38-5-40M0-43Q2-38 5-40')}
  </>
);

const cane = (paint: string) => [
  cut(paint, 'M0 2H14V78H0ZM0 82H14V158H0ZM0 162H14V238H0Z'),
  scattered(cut(paint, LEAVES), 14, 80, 1, 0, 160, -1),
];

export const scene: BoardScene = {
  name: 'bamboo',
  walls: { edge: 'straight', corner: 4 },
  texture: [14, 36, 4, 26, 42, 18].map((y, column) =>
    scattered(joint, ...[-48, 0, 48].flatMap((row) => [column * 16 + 1, y + row, 1])),
  ),
  litter: scattered(
    cut('litter', LEAVES),
    30,
    40,
    1,
    220,
    80,
    -0.9,
    110,
    170,
    0.8,
    270,
    230,
    -1,
    50,
    250,
    -0.7,
  ),
  doorstep,
  corner: [slit('rim', 6, 'M-4 0H6M0-4V6'), slit('lacquer', 2, 'M-4-4 4 4M-4 4 4-4')],
  scenery: {
    eave: scattered(
      cut('jade', 'M0-3Q-10 4-9 16Q0 9 0-3Q2 8 13 13Q12 2 0-3Z'),
      11,
      0,
      1,
      41,
      0,
      -0.8,
      26,
      0,
      0.6,
    ),
    wallpaper: [scattered(cane('far'), 36, 0, 1, 190, 0, -1), at(104, 0, 1, cut('far', 'M0 0H7V240H0Z'))],
    land: (
      <>
        {cut('near', 'M-196-70Q-130-100-60-60T60-64T196-84V0H-196Z')}
        {scattered(bamboo, -156, -24, 1.25, 158, -34, -1.15)}
        {inTheWings(scattered(bamboo, -40, -24, 1.3, 44, -20, -0.9))}
        {cut('deep', 'M-196-26Q-100-44 0-24T196-32V0H-196Z')}
        {at(130, -10, 1, panda)}
        {at(-116, -12, 0.7, toadstools)}
      </>
    ),
  },
};
