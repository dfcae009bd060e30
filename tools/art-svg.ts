import type { Cut } from '../src/platform/art.ts';

/** The same picture as `paintArt` makes, as SVG elements. */
export function svgOf<C extends string>(
  art: readonly Cut<C>[],
  palette: Readonly<Record<C, string>>,
): string {
  const paths = art.map(({ colour, path, stroke, placements = [] }) => {
    const transform = placements
      .map(
        ({ x = 0, y = 0, degrees = 0, scale = 1, scaleY = scale }) =>
          `translate(${x} ${y}) rotate(${degrees}) scale(${scale} ${scaleY})`,
      )
      .join(' ');
    const paint = stroke
      ? `fill="none" stroke="${palette[colour]}" stroke-width="${stroke}"`
      : `fill="${palette[colour]}"`;
    return `<path d="${path}" transform="${transform}" ${paint}/>`;
  });
  return `<g stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</g>`;
}

export const svgFile = (width: number, height: number, content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`);
