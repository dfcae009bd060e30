/** Sets a scene on the play screen. It is SVG under the canvas, so it costs a frame nothing. */
import { type ReadonlySignal, computed, effect } from '@preact/signals-core';
import { type ComponentChild, render } from 'preact';
import { theme } from '../../../../shell/appearance.ts';
import { parts } from '../../../../shell/page-parts.ts';
import type { Setup } from '../../rules/setup.ts';
import { boardParts } from '../hud.ts';
import { Drop, Frame, Ground, Tile, isSideView } from './ground.tsx';
import './scene.css';
import type { BoardScene, Scenery } from './scene.ts';
import './staging.css';

export interface Staging {
  /** False under a theme that has no scenery, whose own walls and colours stay. */
  readonly drawsWalls: ReadonlySignal<boolean>;
  /** Gives a function that takes it down again. */
  show(): () => void;
}

const MASONRY: BoardScene = {
  name: 'masonry',
  walls: { edge: 'straight', corner: 5 },
  texture: (
    <path d="M0 23h96v2H0ZM0 47h96v2H0ZM0 71h96v2H0ZM0 95h96v2H0ZM23 0h2v24h-2ZM71 0h2v24h-2ZM47 24h2v24h-2ZM0 24h2v24H0ZM23 48h2v24h-2ZM71 48h2v24h-2ZM47 72h2v24h-2ZM0 72h2v24H0Z" />
  ),
};

const hasScenery = computed(() => {
  const probe = document.body.appendChild(Object.assign(document.createElement('i'), { hidden: true }));
  probe.dataset.theme = theme.value;
  const ornaments = getComputedStyle(probe).getPropertyValue('--ornaments');
  probe.remove();
  return ornaments.trim() !== 'none';
});

export const stagingOf = (setup: Setup, scene = MASONRY): Staging => ({
  drawsWalls: hasScenery,
  show: () =>
    effect(() => {
      const { dataset } = parts.game;
      const { scenery } = scene;
      if (hasScenery.value) dataset.scene = scene.name;
      if (isSideView(setup)) dataset.view = 'side';
      const removals = [
        mount(boardParts.board, [
          hasScenery.value && <Ground setup={setup} scene={scene} />,
          hasScenery.value && scene.corner && <Frame corner={scene.corner} />,
          isSideView(setup) && <Drop setup={setup} />,
        ]),
        mount(
          parts.game,
          hasScenery.value &&
            scenery && [
              <Backdrop {...scenery} />,
              <Frieze name="canopy" viewBox="-195 0 390 70" art={scenery.canopy} />,
              <Frieze name="land" viewBox="-195 -190 390 190" art={scenery.land} />,
            ],
        ),
      ];
      return () => {
        for (const remove of removals) remove();
        delete dataset.scene;
        delete dataset.view;
      };
    }),
});

function mount(parent: Element, content: ComponentChild): () => void {
  const holder = parent.appendChild(Object.assign(document.createElement('div'), { className: 'staged' }));
  render(content, holder);
  return () => (render(null, holder), holder.remove());
}

function Backdrop({ wallpaper, eave }: Scenery) {
  return (
    <svg class="backdrop" aria-hidden="true">
      <Tile id="wallpaper" width={240}>
        {wallpaper}
      </Tile>
      {eave && (
        <Tile id="scene-eave" width={52} height={16}>
          {eave}
        </Tile>
      )}
      {wallpaper && <rect width="100%" height="100%" fill="url(#wallpaper)" />}
    </svg>
  );
}

/** Its art, repeated in a mirror to either side for a wide screen. */
function Frieze({ name, viewBox, art }: { name: string; viewBox: string; art: ComponentChild }) {
  const [, top, , height] = viewBox.split(' ');
  return (
    <svg class={`frieze ${name}`} viewBox={viewBox} preserveAspectRatio="xMidYMax" aria-hidden="true">
      <svg
        id={`frieze-${name}`}
        class="frieze-tile"
        x="-195.5"
        y={top}
        width="391"
        height={height}
        viewBox={`-195.5 ${top} 391 ${height}`}
      >
        {art}
      </svg>
      {[-3, -2, -1, 1, 2, 3].map((place) => (
        <use
          key={place}
          href={`#frieze-${name}`}
          transform={`translate(${place * 390})scale(${place % 2 ? -1 : 1} 1)`}
        />
      ))}
    </svg>
  );
}
