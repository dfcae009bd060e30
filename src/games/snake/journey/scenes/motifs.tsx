/** Cut-outs that the map and the chapters' scenes share. Each has its foot at the origin, and is about 100 units wide. */
import type { ComponentChildren } from 'preact';
import { ROOF, at } from '../../play/scenes/motifs.tsx';

export const cut = (paint: string, path: string) => <path d={path} fill={`var(--${paint})`} />;

export const slit = (paint: string, width: number, path: string) => (
  <path d={path} fill="none" stroke={`var(--${paint})`} stroke-width={width} />
);

/** One cut-out at several places: x, y and size for each in turn. */
export const scattered = (motif: ComponentChildren, ...places: number[]) =>
  places.flatMap((x, index) => (index % 3 ? [] : at(x, places[index + 1]!, places[index + 2]!, motif)));

export const inTheWings = (...art: ComponentChildren[]) => <g class="in-the-wings">{art}</g>;

export const cloudOf = (paint: string, swirl: string) => (
  <use href="#cloud" fill={`var(--${paint})`} style={{ color: `var(--${swirl})` }} />
);

export const sparkle = (paint: string) => cut(paint, 'M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2Z');

export const firework = (paint: string) =>
  Array.from({ length: 12 }, (_, ray) => (
    <g transform={`rotate(${ray * 30})`}>{cut(paint, 'M0-7Q4-22 0-25Q-4-22 0-7ZM7-31l2 3-2 3-2-3Z')}</g>
  ));

export const doorstep = (
  <use href="#scallop" transform="scale(1.45)" fill="var(--gold)" stroke="var(--shell)" />
);

export const toadstools = (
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

export const crystals = (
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

export const bat = (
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

export const stalagmites = (
  <>
    <path d="M-44 0-28-46-18-18-2-88 14-26 26-56 44 0Z" fill="#6f85bd" />
    <path d="M-2-88 14-26 8 0H0ZM26-56 44 0H30ZM-28-46-18-18-24 0Z" fill="#34497a" />
  </>
);

export const goldenRoof = [
  cut('gold', `${ROOF}M-20-24l-6-10 11 6H15l11-6-6 10Z`),
  slit('persimmon', 1.6, 'M-16-21-26-3M-6-21-9-3M6-21 9-3M16-21 26-3'),
];

const hall = (
  <>
    {cut('lacquer', 'M-33-32H33V0H-33Z')}
    {slit('cinnabar', 6, 'M-31-30V-3M-14-30V-3M14-30V-3M31-30V-3')}
    {cut('gold', 'M-7 0V-15a7 7 0 0 1 14 0V0Z')}
    {cut('jade', 'M-36-32H36v7H-36Z')}
    {at(0, -32, 1, goldenRoof)}
  </>
);

/** A hall of the Dragon's palace, on a cloud. */
export const palace = (
  <>
    {scattered(hall, 0, -66, 0.62, 0, -14, 1)}
    {scattered(cloudOf('shell', 'sand'), -22, -6, -0.7, 22, -4, 0.7)}
  </>
);

export const kite = (
  <>
    {slit('cinnabar', 2.5, 'M-4-34Q-24-22-14-10T-34 8M-4-34Q0-18-4-10T-12 10')}
    {cut('shell', 'M12-84 32-54-4-34-16-70Z')}
    {cut('cinnabar', 'M12-84 32-54 5-62ZM-4-34-16-70 5-62Z')}
    {at(5, -62, 1.1, sparkle('gold'))}
  </>
);

export const snowyPeak = (
  <>
    <path d="M-70 0-38-56-28-44-4-100 20-52 30-62 70 0Z" fill="#56689f" />
    <path d="M-4-100 20-52 30-62 70 0H14L2-40Z" fill="#34497a" />
    {cut('shell', 'M-4-100 13-66 4-72-2-60-9-72-19-65ZM-38-56-28-44-37-46-46-42ZM30-62 40-46 31-50 24-56Z')}
  </>
);

const bough = [cut('leaf', 'M0-40 26 0H-26Z'), cut('shell', 'M0-40 13-20 5-24 0-17-5-24-13-20Z')];

export const pine = scattered(bough, 0, 0, 1, 0, -26, 0.8, 0, -48, 0.6);
