import { at, cloud, lotus, waves } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const whiteHouse = (
  <>
    <path d="M-30 0V-62h14V-78H16v16H30V0Z" fill="var(--plaster)" />
    <path d="M-36-68l6 2h14v6h-16ZM36-68l-6 2H16v6h16ZM-23-85l7 2H16l7-2-4 9h-38Z" fill="var(--ink)" />
    <path d="M-7 0V-18a7 7 0 0 1 14 0V0Z" fill="var(--lacquer)" />
    <path d="M-20-48h10v12h-10ZM10-48h10v12H10Z" fill="var(--window)" />
  </>
);

const archedBridge = (
  <>
    <path d="M-56 0V-22Q0-74 56-22V0H26A26 30 0 0 0-26 0Z" fill="var(--near)" />
    <path
      d="M-56-32Q0-84 56-32M-44-41v10M-24-53v10M0-58v10M24-53v10M44-41v10M26 0A26 30 0 0 0-26 0"
      fill="none"
      stroke="var(--wall-side)"
      stroke-width="3"
    />
  </>
);

export const scene: BoardScene = {
  name: 'canals',
  walls: { edge: 'straight', corner: 10 },
  texture: (
    <path
      d="M10 32q7-9 14 0q7-9 14 0M62 26q5-7 10 0q5-7 10 0M14 76q5-7 10 0q5-7 10 0M58 82q7-9 14 0q7-9 14 0M42 54q5-6 10 0"
      fill="none"
      stroke="var(--wall-mark)"
      stroke-width="2"
    />
  ),
  scenery: {
    canopy: [at(-130, 52, -0.5, cloud), at(140, 58, 0.6, cloud)],
    land: (
      <>
        <path d="M-200-90Q-120-130-60-76T70-70T200-110V0H-200Z" fill="var(--far)" />
        {at(-166, -34, 1.15, whiteHouse)}
        {at(-108, -34, 0.85, whiteHouse)}
        {at(168, -34, 1.05, whiteHouse)}
        <path d="M-200-36H200v12H-200Z" fill="var(--wall-side)" />
        <path d="M-200-26H200V0H-200Z" fill="var(--wall)" />
        {at(134, -14, 0.95, archedBridge)}
        {at(-70, -6, 0.4, waves)}
        {at(40, -5, 0.4, waves)}
        {at(-146, -9, 0.45, lotus)}
      </>
    ),
  },
};
