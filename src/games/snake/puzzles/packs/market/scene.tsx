import { ROOF, at, garland } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const stall = (cloth: string, wares: string) => (
  <>
    <path d="M-38-70h4V0h-4ZM34-70h4V0h-4ZM-42-26H42V0H-42Z" fill="var(--lacquer)" />
    <path d="M-26-13l5-5 5 5-5 5ZM-5-13l5-5 5 5-5 5ZM16-13l5-5 5 5-5 5Z" fill="var(--gold)" />
    {[-22, -10, 10, 22].map((x) => (
      <circle key={x} cx={x} cy="-32" r="6" fill={wares} />
    ))}
    <path d="M-22-42a6 6 0 1 0 12 0a6 6 0 1 0-12 0M10-42a6 6 0 1 0 12 0a6 6 0 1 0-12 0" fill={wares} />
    <path d={`M-36-90H36L48-66${'a8 8 0 0 1-16 0'.repeat(6)}Z`} fill={cloth} />
    <path
      d="M-24-90h12L-16-66a8 8 0 0 1-16 0ZM0-90H12L16-66a8 8 0 0 1-16 0ZM24-90H36L48-66a8 8 0 0 1-16 0Z"
      fill="var(--shell)"
    />
  </>
);

const rooftop = (
  <g fill="var(--far)">
    <path d="M-34-90H34V0H-34Z" />
    <path d={ROOF} transform="translate(0 -88)" />
  </g>
);

export const scene: BoardScene = {
  name: 'market',
  walls: { edge: 'straight', corner: 6 },
  texture: <path d={[7, 31, 55, 79].map((x) => `M${x} 0h10v96h-10Z`).join('')} />,
  scenery: {
    canopy: garland(6, () => (
      <svg x="-14" width="28" height="36" viewBox="-22 -22 44 62" style={{ overflow: 'hidden' }}>
        <use href="#lantern" />
      </svg>
    )),
    land: (
      <>
        {[-160, -76, 0, 84, 164].map((x, index) =>
          at(x, 0, index % 2 ? 0.8 : 1.15 - 0.4 * Number(x === 0), rooftop),
        )}
        <path d="M-200-18H200V0H-200Z" fill="var(--near)" />
        {at(-142, -10, 0.95, stall('var(--cinnabar)', 'var(--persimmon)'))}
        {at(142, -10, 0.95, stall('var(--jade)', 'var(--gold)'))}
      </>
    ),
  },
};
