import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** In the art's own units. */
  width: number;
  height: number;
  class?: string;
  /** All that the picture depends on. It is painted again only when one of these, or its size, changes. */
  of: readonly unknown[];
  /** The origin is at the centre. */
  paint: (context: CanvasRenderingContext2D) => void;
}

/** The game's own art, in a menu or on a card. */
export function Picture({ width, height, of, paint, ...rest }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    // An observer is told the widths of a whole page of pictures after one layout.
    const observer = new ResizeObserver(([entry]) => {
      const scale = (Math.max(entry!.contentRect.width, 64) * devicePixelRatio) / width;
      Object.assign(element, { width: width * scale, height: height * scale });
      const context = element.getContext('2d', { willReadFrequently: true })!;
      context.setTransform(scale, 0, 0, scale, element.width / 2, element.height / 2);
      paint(context);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, of);
  return <canvas ref={canvas} style={{ aspectRatio: `${width} / ${height}` }} aria-hidden="true" {...rest} />;
}
