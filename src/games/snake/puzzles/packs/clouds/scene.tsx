import { at, cloud, hill, pagoda } from '../../../play/scenes/motifs.tsx';
import type { BoardScene } from '../../../play/scenes/scene.ts';
import './scene.css';

const SWIRL = 'M-13 5C-14-9 6-11 7-1C7 6-3 7-3 1M7 5q5 2 9-2';

const crane = (
  <>
    <path d="M-20 4Q-6-4 6-1L28-6 8 4Q-4 10-20 4ZM-6 0Q-20-12-18-28Q0-20 4-1Z" fill="var(--shell)" />
    <path d="M-18-28Q-20-18-14-10L-8-22ZM-20 4-38 9-19 6ZM28-6l9-1-9 3Z" fill="var(--indigo)" />
    <circle cx="26" cy="-5.5" r="2.4" fill="var(--cinnabar)" />
  </>
);

export const scene: BoardScene = {
  name: 'clouds',
  walls: { edge: 'scalloped', corner: 9 },
  texture: (
    <g fill="none" stroke="var(--wall-mark)" stroke-width="2">
      {at(23, 34, 0.9, <path d={SWIRL} />)}
      {at(73, 35, -0.7, <path d={SWIRL} />)}
      {at(25, 83, -0.7, <path d={SWIRL} />)}
      {at(71, 82, 0.9, <path d={SWIRL} />)}
    </g>
  ),
  scenery: {
    canopy: [at(-140, 48, 0.9, crane), at(140, 56, -0.55, cloud)],
    land: (
      <>
        <circle class="one-of-a-kind" cx="-138" cy="-66" r="38" fill="var(--persimmon)" />
        {at(-70, -10, 0.8, hill('var(--far)'))}
        {at(144, 0, 0.9, hill('var(--indigo)'))}
        {at(141, -76, 0.62, pagoda)}
        <path
          d={`M-208 0V-22${'a20 20 0 0 1 34-8a26 26 0 0 1 46 4a14 14 0 0 1 24 4'.repeat(4)}V0Z`}
          fill="var(--near)"
        />
        {at(-140, -10, 0.9, cloud)}
        {at(140, -6, -0.8, cloud)}
      </>
    ),
  },
};
