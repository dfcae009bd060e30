import { at, bamboo, lotus } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const LEAF = 'M0 0Q5-9 14-7Q10 2 0 0Z';
const SPRIG = 'M0 6Q-10 3-10-6Q-1-4 0 6ZM1 6Q1-5 10-8Q11 2 1 6Z';

const blossom = (
  <>
    <path
      d="M0-6a3 3 0 0 1 3 3 3 3 0 0 1 0 6 3 3 0 0 1-6 0 3 3 0 0 1 0-6 3 3 0 0 1 3-3Z"
      fill="var(--shell)"
    />
    <circle r="1.8" fill="var(--gold)" />
  </>
);

const moonGate = (
  <>
    <path d="M-60 0V-84H60V0H18A34 34 0 1 0-18 0Z" fill="var(--plaster)" />
    <path d="M18 0A34 34 0 1 0-18 0" fill="none" stroke="var(--rim)" stroke-width="5" />
    <path d="M-70-94Q-60-90-54-98H54Q60-90 70-94Q66-80 56-80H-56Q-66-80-70-94Z" fill="var(--leaf)" />
  </>
);

const willow = (length: number) => (
  <g fill="var(--jade)">
    <path d={`M0 0V${length * 11}`} stroke="var(--jade)" />
    {Array.from({ length }, (_, leaf) => (
      <path key={leaf} d={LEAF} transform={`translate(0 ${leaf * 11 + 6})rotate(${leaf % 2 ? 75 : 160})`} />
    ))}
  </g>
);

export const scene: BoardScene = {
  name: 'garden',
  walls: { edge: 'scalloped', corner: 7 },
  texture: (
    <>
      {at(18, 24, 1, <path d={SPRIG} />)}
      {at(76, 34, -0.9, <path d={SPRIG} />)}
      {at(28, 80, -0.9, <path d={SPRIG} />)}
      {at(68, 72, 1, <path d={SPRIG} />)}
      {at(36, 38, 0.8, blossom)}
      {at(82, 86, 0.7, blossom)}
      <path d={LEAF} transform="translate(52 22)" />
      <path d={LEAF} transform="translate(6 68)" />
    </>
  ),
  scenery: {
    canopy: [5, 3, 4, 2, 1].flatMap((length, out) =>
      [-1, 1].map((side) => at(side * (184 - out * 22), 0, side, willow(length))),
    ),
    land: (
      <>
        <path d="M-200-84Q-150-120-90-80T30-70T200-104V0H-200Z" fill="var(--far)" />
        {at(-136, -26, 0.9, moonGate)}
        {at(152, -26, 1.1, bamboo)}
        <path d="M-200-30Q-120-38-50-26T80-34T200-30V0H-200Z" fill="var(--near)" />
        <path d={`M-208 0V-10${'a15 15 0 0 1 26 0'.repeat(16)}V0Z`} fill="var(--wall)" />
        {at(104, -16, 0.6, lotus)}
        {[-176, -112, -46, 20, 166].map((x) => at(x, -8, 0.9, blossom))}
      </>
    ),
  },
};
