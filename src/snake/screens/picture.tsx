import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** In the art's own units. */
  width: number;
  height: number;
  class?: string;
  /** The origin is at the centre. */
  paint: (context: CanvasRenderingContext2D) => void;
}

/** The game's own art, in a menu or on a card. */
export function Picture({ width, height, paint, ...rest }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const scale = (Math.max(element.clientWidth, 64) * devicePixelRatio) / width;
    Object.assign(element, { width: width * scale, height: height * scale });
    const context = element.getContext('2d')!;
    context.setTransform(scale, 0, 0, scale, element.width / 2, element.height / 2);
    paint(context);
  });
  return <canvas ref={canvas} aria-hidden="true" {...rest} />;
}
