import { Cuts } from '../../../../shell/ui/scene.tsx';
import type { StyleName } from '../../bots/duel/styles.ts';
import { FACES } from './faces.ts';
import './ladder.css';

/** A hidden face is a silhouette. It keeps its colours in every theme. */
export function RivalFace({ rival, isHidden }: { rival: StyleName; isHidden?: boolean }) {
  const { sky, art } = FACES[rival];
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
