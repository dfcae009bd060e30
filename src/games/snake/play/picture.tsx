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

const onMeasured = new WeakMap<Element, (box: { width: number; top: number }) => void>();

/** Painting a picture undoes the layout, so a whole page of them is measured first. */
const resizing = new ResizeObserver((entries) => {
  const boxes = entries.map(({ target, contentRect }) => ({
    target,
    width: contentRect.width,
    top: target.getBoundingClientRect().top,
  }));
  for (const box of boxes) onMeasured.get(box.target)!(box);
});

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
    onMeasured.set(element, (box) => {
      widthPx = box.width;
      if (box.top < innerHeight) paintNow();
      else scrolling.observe(element);
    });
    resizing.observe(element);
    return () => {
      resizing.unobserve(element);
      scrolling.disconnect();
    };
  }, of);
  return <canvas ref={canvas} style={{ aspectRatio: `${width} / ${height}` }} aria-hidden="true" {...rest} />;
}
