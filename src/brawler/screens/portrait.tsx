import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FighterKind } from '../rules/state.ts';
import { paintPortrait } from '../view/puppets/index.ts';
import './portrait.css';

const SIDE_PX = 256;

/** A fighter's face, in a scalloped gold frame. */
export function Portrait({ kind }: { kind: FighterKind }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    paintPortrait(context, kind, SIDE_PX);
  }, [kind]);
  return (
    <span class="cameo" data-kind={kind} aria-hidden="true">
      <svg viewBox="-24 -24 48 48">
        <use href="#scallop" />
      </svg>
      <canvas ref={canvas} width={SIDE_PX} height={SIDE_PX} />
    </span>
  );
}
