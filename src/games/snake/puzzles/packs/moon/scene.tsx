import { at, cloud } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const STAR = <path d="M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2Z" fill="var(--gold)" />;
const STARS = [
  [-178, 30, 1],
  [-140, 52, 0.6],
  [-104, 26, 0.8],
  [-44, 44, 0.5],
  [30, 40, 0.6],
  [96, 28, 0.7],
  [136, 48, 1.1],
  [176, 26, 0.6],
] as const;

const hare = (
  <>
    <path
      d="M-20 0C-32-8-26-34-2-32L4-38C-8-48-10-62-6-66C2-60 8-50 10-42C8-52 10-64 15-66C20-58 18-48 16-41C30-38 32-24 18-22L16-6 22-4V0ZM-24-4a6 6 0 1 1 0-10Z"
      fill="var(--shell)"
    />
    <path d="M-14-6Q-16-22 0-18Q-10-16-14-6ZM18-33a2 2 0 1 0 .1 0Z" fill="var(--cinnabar)" />
  </>
);

const crater = (
  <path d="M-12 0a12 5 0 1 0 24 0a12 5 0 1 0-24 0M-9 1.5a9 3 0 1 1 18 0a9 3 0 1 1-18 0" fill="var(--wall)" />
);

export const scene: BoardScene = {
  name: 'moon',
  walls: { edge: 'straight', corner: 17 },
  texture: (
    <path d="M20 16a9 9 0 1 0 9 12a7.5 7.5 0 0 1-9-12ZM74 24a6 6 0 1 0 6 8a5 5 0 0 1-6-8ZM26 72a6 6 0 1 0 6 8a5 5 0 0 1-6-8ZM70 64a10 10 0 1 0 10 13a8 8 0 0 1-10-13ZM38 38a2 2 0 1 0 .1 0ZM60 16a2 2 0 1 0 .1 0ZM12 62a2 2 0 1 0 .1 0ZM48 58a3 3 0 1 0 .1 0Z" />
  ),
  scenery: {
    canopy: STARS.map(([x, y, size]) => at(x, y, size, STAR)),
    land: (
      <>
        <circle class="one-of-a-kind" cx="-140" cy="-94" r="44" fill="var(--gold)" />
        <circle
          class="one-of-a-kind"
          cx="-140"
          cy="-94"
          r="38"
          fill="none"
          stroke="var(--shell)"
          stroke-width="1.5"
          stroke-dasharray="0 6"
        />
        {at(-128, -42, 0.75, cloud)}
        <path d="M-200-44Q-130-60-70-42T60-50T200-62V0H-200Z" fill="var(--far)" />
        <path d="M-200-20Q-100-36 0-22T200-42V0H-200Z" fill="var(--near)" />
        {at(146, -22, -1.15, hare)}
        {at(-150, -13, 1.4, crater)}
        {at(-84, -10, 0.8, crater)}
        {at(92, -8, 1, crater)}
      </>
    ),
  },
};
