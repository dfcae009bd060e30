import { Cuts } from '../../../shell/ui/scene.tsx';
import type { Face } from '../view/art/face-parts.ts';
import './face-picture.css';

/** A hidden face is a silhouette. It keeps its colours in every theme. */
export function FacePicture({ face: { sky, art }, isHidden }: { face: Face; isHidden?: boolean }) {
  return (
    <svg
      class="rival-face"
      data-theme="light"
      style={{ background: `var(--${isHidden ? 'sand' : sky})` }}
      viewBox="-60 -64 120 120"
      aria-hidden="true"
    >
      <Cuts art={isHidden ? art.map((cut) => ({ ...cut, colour: 'pine' })) : art} />
    </svg>
  );
}
