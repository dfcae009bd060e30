import { useLayoutEffect, useRef } from 'preact/hooks';
import { whenNearScreen } from '../../../shell/ui/near-screen.ts';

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

/** The game's own art, in a menu or on a card. One that is further down the page waits to be scrolled to. */
export function Picture({ width, height, of, paint, ...rest }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    let widthPx = 0;
    function paintNow(): void {
      scrolling.disconnect();
      const scale = (Math.max(widthPx, 64) * devicePixelRatio) / width;
      Object.assign(element, { width: width * scale, height: height * scale });
      const context = element.getContext('2d', { willReadFrequently: true })!;
      context.setTransform(scale, 0, 0, scale, element.width / 2, element.height / 2);
      paint(context);
    }
    const scrolling = whenNearScreen((isNear) => isNear && paintNow());
    // An observer is told the widths of a whole page of pictures after one layout.
    const resizing = new ResizeObserver(([entry]) => {
      widthPx = entry!.contentRect.width;
      if (element.getBoundingClientRect().top < innerHeight) paintNow();
      else scrolling.observe(element);
    });
    resizing.observe(element);
    return () => [resizing, scrolling].forEach((observer) => observer.disconnect());
  }, of);
  return <canvas ref={canvas} style={{ aspectRatio: `${width} / ${height}` }} aria-hidden="true" {...rest} />;
}
