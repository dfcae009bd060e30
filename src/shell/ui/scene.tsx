import type { ComponentChildren } from 'preact';
import type { Cut, Placement } from '../../platform/art.ts';
import type { Colour } from '../themes.ts';

/**
 * The picture on a menu card. Its subject stands within 80 units of x = 0, between y = -90 and the foot at 0.
 * Cards differ in shape, so the ground should run on to 300 either way. It keeps its colours in every theme.
 */
export function Scene({ sky, children }: { sky: Colour; children: ComponentChildren }) {
  return (
    <svg
      class="scene"
      data-theme="light"
      style={{ background: `var(--${sky})` }}
      viewBox="-80 -90 160 90"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const transformOf = ({ x = 0, y = 0, degrees = 0, scale = 1, scaleY = scale }: Placement) =>
  `translate(${x} ${y})rotate(${degrees})scale(${scale} ${scaleY})`;

/** A game's own art, in SVG. A colour that the palette lacks is the theme's. */
export function Cuts({ art, palette = {} }: { art: readonly Cut[]; palette?: Record<string, string> }) {
  return art.map(({ colour, path, stroke, placements }, index) => {
    const paint = palette[colour] ?? `var(--${colour})`;
    return (
      <path
        key={index}
        d={path}
        transform={placements?.map(transformOf).join('')}
        fill={stroke ? 'none' : paint}
        stroke={stroke ? paint : undefined}
        stroke-width={stroke}
      />
    );
  });
}
