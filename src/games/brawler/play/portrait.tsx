import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintArt } from '../../../platform/art.ts';
import { definitionOf, wordsOf } from '../fighters/index.ts';
import type { FighterKind } from '../rules/state.ts';
import { COLOURS } from '../view/colours.ts';
import { bustOf, fullLengthOf } from '../view/puppets/portraits.ts';
import './portrait.css';

const SIDE_PX = 256;

interface Props {
  kind: FighterKind;
}

function usePainting(kind: FighterKind, artOf: typeof bustOf) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.scale(SIDE_PX, SIDE_PX);
    paintArt(context, artOf(kind), COLOURS);
  }, [kind]);
  return { ref: canvas, width: SIDE_PX, height: SIDE_PX };
}

/** A fighter's face, in a scalloped gold frame. */
export function Portrait({ kind }: Props) {
  const background = COLOURS[definitionOf(kind).backdrop ?? 'indigo'];
  return (
    <span class="cameo" aria-hidden="true">
      <svg viewBox="-24 -24 48 48">
        <use href="#scallop" />
      </svg>
      <canvas style={{ background }} {...usePainting(kind, bustOf)} />
    </span>
  );
}

/** A soldier and the tip for beating him. He is known by his weapon, so he is shown whole. */
export function Foe({ kind }: Props) {
  const { name, tip } = wordsOf(kind);
  return (
    <div class="foe">
      <canvas aria-hidden="true" {...usePainting(kind, fullLengthOf)} />
      <p>
        <b>{name}</b> {tip}
      </p>
    </div>
  );
}
