import './scene.css';
import type { BoardScene } from './scene.ts';

/** A scene without its board, to fill whatever holds it. */
export function ScenePicture({ scene: { name, scenery } }: { scene: BoardScene }) {
  return (
    <svg
      class="scene-picture"
      data-scene={name}
      viewBox="-195 -170 390 170"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <g transform="translate(0 -174)">{scenery?.canopy}</g>
      {scenery?.land}
    </svg>
  );
}
