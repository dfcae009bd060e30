/** The cut-outs that stand on the map. Each has its foot at the origin, and is about 100 units wide. */
import type { JSX } from 'preact';

const LOTUS_PETAL = 'M0 0C-15-12-12-32 0-44C12-32 15-12 0 0Z';
const BAMBOO_LEAVES = 'M0 0Q18-16 42-8Q20 2 0 0ZM0 0Q22 2 34 22Q12 16 0 0ZM0 0Q4-22 24-32Q18-10 0 0Z';
const ROOF = 'M-52-8Q-30-8-20-26H20Q30-8 52-8Q46 2 34 2H-34Q-46 2-52-8Z';

const lotus = (
  <>
    <path d="M0 2 30 14C70 4 52-12 0-12S-70 16 12 16Z" fill="var(--leaf)" />
    {[-68, 68, -34, 34, 0].map((angle) => (
      <g key={angle} transform={`rotate(${angle})`}>
        <path d={LOTUS_PETAL} fill="var(--cinnabar)" stroke="var(--shell)" stroke-width="1.5" />
        <path d="M0-14Q-5-24 0-34Q5-24 0-14Z" fill="var(--peach)" />
      </g>
    ))}
    <circle cy="-3" r="6" fill="var(--gold)" />
  </>
);

const boat = (
  <>
    <path d="M-1-84h2V0h-2Z" fill="var(--ink)" />
    <path d="M-14-70 14-82Q38-52 36-20H-18Q-8-46-14-70Z" fill="var(--persimmon)" />
    <path d="M-12-58 23-66M-12-46 31-50M-14-33 34-35" stroke="var(--shell)" stroke-width="1.6" />
    <path d="M-50-22Q-10-6 48-18Q38 4 22 4H-24Q-42 2-50-22Z" fill="var(--lacquer)" />
    <path d="M-22-4l4-4 4 4-4 4ZM-4-4l4-4 4 4-4 4ZM14-4l4-4 4 4-4 4Z" fill="var(--gold)" />
  </>
);

const bamboo = (
  <>
    {[
      [-24, 0.8, -1],
      [24, 0.68, 1],
      [0, 1, 1],
    ].map(([x, size, side]) => (
      <g key={x} transform={`translate(${x})scale(${size! * side!} ${size})`}>
        <path
          d="M0 0V-124"
          stroke="var(--jade)"
          stroke-width="10"
          stroke-dasharray="28 3"
          stroke-linecap="butt"
        />
        <path d={BAMBOO_LEAVES} transform="translate(4 -92)" fill="var(--leaf)" />
        <path d={BAMBOO_LEAVES} transform="translate(-4 -61)scale(-.8 .8)" fill="var(--leaf)" />
      </g>
    ))}
  </>
);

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

const house = (
  <>
    <path d="M-32-34H32V0H-32Z" fill="var(--cinnabar)" />
    <path d="M-8 0V-16a8 8 0 0 1 16 0V0ZM-27-16l7-7 7 7-7 7ZM13-16l7-7 7 7-7 7Z" fill="var(--gold)" />
    <path d={ROOF} transform="translate(0 -32)" fill="var(--indigo)" />
    <path d="M-14-52-20-36M0-52V-36M14-52 20-36" stroke="var(--shell)" stroke-width="1.4" />
  </>
);

const pagoda = (
  <>
    {house}
    <g transform="translate(0 -57)scale(.62)">{house}</g>
    <path d="M0-110l4 10-4 8-4-8Z" fill="var(--gold)" />
  </>
);

const lanterns = (
  <>
    <path d="M0 0V-92M-36-92Q0-80 36-92" fill="none" stroke="var(--lacquer)" stroke-width="4" />
    <use href="#lantern" transform="translate(-26 -50)scale(.66)" />
    <use href="#lantern" transform="translate(26 -50)scale(.66)" />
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

const waves = (
  <path
    d="M-48 0a16 16 0 0 1 32 0a16 16 0 0 1 32 0a16 16 0 0 1 32 0M-40 0a8 8 0 0 1 16 0M-8 0a8 8 0 0 1 16 0M24 0a8 8 0 0 1 16 0M-16-16a16 16 0 0 1 32 0"
    fill="none"
    stroke="var(--sky-cloud)"
    stroke-width="2.4"
  />
);

const peak = <use href="#peak" transform="scale(.95)" fill="var(--indigo)" />;
const cloud = <use href="#cloud" y="-24" fill="var(--shell)" style={{ color: 'var(--sand)' }} />;

/** Each chapter's cut-outs, in the order in which they take turns. */
export const MOTIFS = {
  river: [lotus, boat, waves, lotus, waves],
  bamboo: [bamboo, bamboo, toadstools, bamboo, bamboo],
  town: [pagoda, lanterns, house, pagoda, lanterns],
  caves: [crystals, bat, stalagmites, crystals, stalagmites],
  peaks: [peak, cloud, peak, cloud, peak],
} satisfies Record<string, JSX.Element[]>;
