/** Cut-outs for scenery. Each has its foot at the origin, and is about 100 units wide. */
import type { ComponentChildren } from 'preact';

const LOTUS_PETAL = 'M0 0C-15-12-12-32 0-44C12-32 15-12 0 0Z';
const BAMBOO_LEAVES = 'M0 0Q18-16 42-8Q20 2 0 0ZM0 0Q22 2 34 22Q12 16 0 0ZM0 0Q4-22 24-32Q18-10 0 0Z';
export const ROOF = 'M-52-8Q-30-8-20-26H20Q30-8 52-8Q46 2 34 2H-34Q-46 2-52-8Z';

export const lotus = (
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

export const boat = (
  <>
    <path d="M-1-84h2V0h-2Z" fill="var(--ink)" />
    <path d="M-14-70 14-82Q38-52 36-20H-18Q-8-46-14-70Z" fill="var(--persimmon)" />
    <path d="M-12-58 23-66M-12-46 31-50M-14-33 34-35" stroke="var(--shell)" stroke-width="1.6" />
    <path d="M-50-22Q-10-6 48-18Q38 4 22 4H-24Q-42 2-50-22Z" fill="var(--lacquer)" />
    <path d="M-22-4l4-4 4 4-4 4ZM-4-4l4-4 4 4-4 4ZM14-4l4-4 4 4-4 4Z" fill="var(--gold)" />
  </>
);

export const bamboo = (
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

export const house = (
  <>
    <path d="M-32-34H32V0H-32Z" fill="var(--cinnabar)" />
    <path d="M-8 0V-16a8 8 0 0 1 16 0V0ZM-27-16l7-7 7 7-7 7ZM13-16l7-7 7 7-7 7Z" fill="var(--gold)" />
    <path d={ROOF} transform="translate(0 -32)" fill="var(--indigo)" />
    <path d="M-14-52-20-36M0-52V-36M14-52 20-36" stroke="var(--shell)" stroke-width="1.4" />
  </>
);

export const pagoda = (
  <>
    {house}
    <g transform="translate(0 -57)scale(.62)">{house}</g>
    <path d="M0-110l4 10-4 8-4-8Z" fill="var(--gold)" />
  </>
);

export const lanterns = (
  <>
    <path d="M0 0V-92M-36-92Q0-80 36-92" fill="none" stroke="var(--lacquer)" stroke-width="4" />
    <use href="#lantern" transform="translate(-26 -50)scale(.66)" />
    <use href="#lantern" transform="translate(26 -50)scale(.66)" />
  </>
);

export const waves = (
  <path
    d="M-48 0a16 16 0 0 1 32 0a16 16 0 0 1 32 0a16 16 0 0 1 32 0M-40 0a8 8 0 0 1 16 0M-8 0a8 8 0 0 1 16 0M24 0a8 8 0 0 1 16 0M-16-16a16 16 0 0 1 32 0"
    fill="none"
    stroke="var(--sky-cloud)"
    stroke-width="2.4"
  />
);

export const cloud = <use href="#cloud" y="-24" fill="var(--shell)" style={{ color: 'var(--sand)' }} />;

/** Stands a cut-out at a place. A negative size faces it the other way. */
export const at = (x: number, y: number, size: number, motif: ComponentChildren) => (
  <g transform={`translate(${x} ${y})scale(${size} ${Math.abs(size)})`}>{motif}</g>
);

export const hill = (paint: string) => <use href="#peak" fill={paint} style={{ '--paper': 'var(--sky)' }} />;

export const sea = (y: number) => (
  <g transform={`translate(-208 ${y})`}>
    <rect width="416" height="30" fill="url(#waves)" />
  </g>
);

/** Something hung at even steps along a cord that sags across the top of a scene. */
export const garland = (count: number, hung: (index: number) => ComponentChildren) => (
  <>
    <path d="M-195 8Q-97.5 40 0 8Q97.5 40 195 8" fill="none" stroke="var(--rim)" stroke-width="1.5" />
    {Array.from({ length: count }, (_, index) => {
      const along = (index + 0.5) / count;
      const inSag = (along * 2) % 1;
      return at(390 * along - 195, 8 + 64 * inSag * (1 - inSag), 1, hung(index));
    })}
  </>
);
