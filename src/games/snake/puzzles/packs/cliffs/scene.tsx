import { at, cloud, hill, sea } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const pine = (
  <>
    <path d="M0 0Q-6-16 6-26T10-46M4-24-14-32" fill="none" stroke="var(--wall-side)" stroke-width="5" />
    <path d="M-12-44Q10-68 34-44ZM-36-30Q-18-50 0-30ZM8-24Q24-42 42-24Z" fill="var(--leaf)" />
  </>
);

const crag = (
  <>
    <path d="M-50 0V-100H38L42-84 28-70 34-50 22-34 36 0Z" fill="var(--wall)" />
    <path
      d="M42-84 28-70 34-50 22-34 36 0H16L8-36 20-52 14-72ZM-34-66h26l-6 5h-16ZM-22-42h20l-5 5h-12Z"
      fill="var(--wall-side)"
    />
    <path d={`M-50-103H42v8${'q-6 9-11.5 0'.repeat(8)}Z`} fill="var(--turf)" />
  </>
);

const birds = (
  <path
    d="M0 0q7-7 12 1q6-8 13-3M28 14q5-5 9 1q4-6 10-2"
    fill="none"
    stroke="var(--indigo)"
    stroke-width="2"
  />
);

export const scene: BoardScene = {
  name: 'cliffs',
  walls: { edge: 'jagged', corner: 5 },
  texture: (
    <path d="M8 34h20l-5 5H12ZM58 30h12l-3 4h-7ZM74 41h16l-4 4h-9ZM14 76h11l-3 4h-6ZM28 86h14l-4 4h-8ZM58 80h22l-6 5H62ZM36 12l4-3 4 3-4 3ZM82 62l4-3 4 3-4 3Z" />
  ),
  scenery: {
    canopy: [at(-140, 52, 0.55, cloud), at(116, 30, 1, birds)],
    land: (
      <>
        {at(-70, -10, 1.1, hill('var(--far)'))}
        {at(96, -10, -1.4, hill('var(--far)'))}
        {at(-152, 0, 1, crag)}
        {at(-160, -102, 0.9, pine)}
        {at(160, 0, -0.75, crag)}
        {at(166, -76, -0.55, pine)}
        {sea(-30)}
      </>
    ),
  },
};
