import { at, boat, garland, hill, sea } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const FLAGS = ['var(--cinnabar)', 'var(--gold)', 'var(--indigo)', 'var(--jade)'];

const crate = (
  <>
    <path d="M-12-24H12V0H-12Z" fill="var(--lacquer)" />
    <path d="M-7-21H7L0-14ZM-7-3H7L0-10ZM-9-19V-5L-2-12ZM9-19V-5L2-12Z" fill="var(--peach)" />
  </>
);

const quay = (
  <>
    <path d="M26-48V-134M34-126-36-112M26-92-6-118" fill="none" stroke="var(--wall)" stroke-width="5" />
    <path d="M-30-112V-96" stroke="var(--wall)" stroke-width="1.5" />
    {at(-30, -76, 0.85, crate)}
    {at(4, -48, 1, crate)}
    <path d="M-44-48H52v9H-44ZM-36-40h8V0h-8ZM-4-40h8V0h-8ZM28-40h8V0h-8Z" fill="var(--wall)" />
  </>
);

export const scene: BoardScene = {
  name: 'harbour',
  walls: { edge: 'straight', corner: 8 },
  texture: (
    <>
      <path d="M0 30h96v2H0ZM0 54h96v2H0ZM0 78h96v2H0ZM0 6h96v2H0ZM30 8h2v22h-2ZM78 8h2v22h-2ZM10 32h2v22h-2ZM58 32h2v22h-2ZM38 56h2v22h-2ZM84 56h2v22h-2ZM16 80h2v16h-2ZM64 80h2v16h-2ZM16 0h2v6h-2ZM64 0h2v6h-2Z" />
      <circle cx="20" cy="68" r="5" fill="none" stroke="var(--wall-trim)" stroke-width="2" />
    </>
  ),
  scenery: {
    canopy: garland(16, (index) => <path d="M-8-1H8L0 17Z" fill={FLAGS[index % FLAGS.length]} />),
    land: (
      <>
        {at(-60, -24, 0.6, hill('var(--far)'))}
        {at(70, -24, -0.85, hill('var(--far)'))}
        {at(146, 0, 1, quay)}
        {sea(-44)}
        {at(-138, -24, 1.15, boat)}
        {sea(-28)}
      </>
    ),
  },
};
