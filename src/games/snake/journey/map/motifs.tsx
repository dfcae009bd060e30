/** The cut-outs that stand on the map. Each has its foot at the origin, and is about 100 units wide. */
import type { JSX } from 'preact';
import { bamboo, boat, cloud, house, lanterns, lotus, pagoda, waves } from '../../play/scenes/motifs.tsx';

const toadstools = (
  <>
    {['translate(-10)', 'translate(24 4)scale(.6)'].map((place) => (
      <g key={place} transform={place}>
        <path d="M-5-22H5L8 0H-8Z" fill="var(--shell)" />
        <path d="M-26-20C-22-52 22-52 26-20Z" fill="var(--plum)" />
        <path d="M-15-27l4-5 4 5-4 4ZM-3-36l4-5 4 5-4 4ZM8-27l4-5 4 5-4 4Z" fill="var(--shell)" />
      </g>
    ))}
  </>
);

const crystals = (
  <>
    {['rotate(-30)scale(.68)', 'rotate(28)scale(.78)', 'scale(1)'].map((pose) => (
      <g key={pose} transform={pose}>
        <path d="M-7 0-14-54 0-76 14-54 7 0Z" fill="#b574bd" />
        <path d="M0 0V-76L14-54 7 0Z" fill="#73397a" />
        <path d="M-6-20-9-52-4-60Z" fill="var(--shell)" />
      </g>
    ))}
    <path d="M-30 4-18-8 2-4 16-10 32 4Z" fill="var(--ink)" />
  </>
);

const bat = (
  <g transform="translate(0 -36)rotate(-12)">
    <path
      d="M0-8 5-15 7-4Q24-24 46-10Q34-6 35 5Q24-2 19 10Q9 4 0 18Q-9 4-19 10Q-24-2-35 5Q-34-6-46-10Q-24-24-7-4L-5-15Z"
      fill="var(--cinnabar)"
    />
    <path
      d="M11-1Q22-12 35-10M-11-1Q-22-12-35-10M-3-2h.1M3-2h.1"
      fill="none"
      stroke="var(--gold)"
      stroke-width="2"
    />
  </g>
);

const stalagmites = (
  <>
    <path d="M-44 0-28-46-18-18-2-88 14-26 26-56 44 0Z" fill="#6f85bd" />
    <path d="M-2-88 14-26 8 0H0ZM26-56 44 0H30ZM-28-46-18-18-24 0Z" fill="#34497a" />
  </>
);

const peak = <use href="#peak" transform="scale(.95)" fill="var(--indigo)" />;

/** Each chapter's cut-outs, in the order in which they take turns. */
export const MOTIFS = {
  river: [lotus, boat, waves, lotus, waves],
  bamboo: [bamboo, bamboo, toadstools, bamboo, bamboo],
  town: [pagoda, lanterns, house, pagoda, lanterns],
  caves: [crystals, bat, stalagmites, crystals, stalagmites],
  peaks: [peak, cloud, peak, cloud, peak],
  sky: [cloud, pagoda, cloud, lanterns, cloud],
} satisfies Record<string, JSX.Element[]>;
