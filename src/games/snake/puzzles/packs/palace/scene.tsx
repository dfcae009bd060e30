import { ROOF, at, hill } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const storey = (
  <>
    <path d="M-36-36H36V0H-36Z" fill="var(--lacquer)" />
    <path d="M-36-36h6V0h-6ZM-15-36h6V0h-6ZM9-36h6V0H9ZM30-36h6V0h-6Z" fill="var(--cinnabar)" />
    <path d="M-36-33H36v5H-36Z" fill="var(--jade)" />
    <path d="M-26-16l4-5 4 5-4 5ZM-4-16l4-5 4 5-4 5ZM18-16l4-5 4 5-4 5Z" fill="var(--gold)" />
    <path d={ROOF} transform="translate(0 -35)" fill="var(--gold)" />
    <path d="M-16-56-26-37M-6-56-9-37M6-56 9-37M16-56 26-37" stroke="var(--persimmon)" stroke-width="1.6" />
  </>
);

const tower = [storey, at(0, -58, 0.7, storey)];

export const scene: BoardScene = {
  name: 'palace',
  walls: { edge: 'straight', corner: 3 },
  // The ridges of a tiled roof.
  texture: (
    <path
      d={[6, 18, 30, 42, 54, 66, 78, 90].map((x) => `M${x} 0V96`).join('')}
      stroke="var(--wall-mark)"
      stroke-width="6"
      stroke-dasharray="14 2"
      stroke-linecap="butt"
    />
  ),
  scenery: {
    canopy: [-170, -130, 130, 170].map((x) =>
      at(
        x,
        0,
        Math.abs(x) / 170,
        <>
          <path d="M-12 0H12V60L0 50-12 60Z" fill="var(--rim)" />
          <path d="M0 22l6 9-6 9-6-9Z" fill="var(--gold)" />
        </>,
      ),
    ),
    land: (
      <>
        {at(-50, -30, 0.9, hill('var(--far)'))}
        {at(60, -30, -0.7, hill('var(--far)'))}
        <path d="M-200-48H200V0H-200Z" fill="var(--rim)" />
        <path d={`M-200-54H200v6${'a5 5 0 0 1-10 0'.repeat(40)}Z`} fill="var(--gold)" />
        {at(-142, -24, 1, tower)}
        {at(142, -24, 1, tower)}
        <path d={`M-200 0V-20${'h8v-8h6v8h6'.repeat(20)}V0Z`} fill="var(--near)" />
        <path d="M-196-11H200" stroke="var(--sand)" stroke-width="5" stroke-dasharray="6 14" />
      </>
    ),
  },
};
