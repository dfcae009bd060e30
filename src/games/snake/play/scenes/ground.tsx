import type { ComponentChildren } from 'preact';
import { cellAt, columnOf, rowOf } from '../../rules/grid.ts';
import type { Setup } from '../../rules/setup.ts';
import { CELL_UNITS as CELL } from '../../view/art/art.ts';
import { at } from './motifs.tsx';
import type { BoardScene } from './scene.ts';
import { wallOutline } from './wall-outline.ts';

const TURF = `v11${'q6 8 12 0'.repeat(4)}v-11Z`;
const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));

export const isSideView = ({ mods }: Setup) => mods.includes('gravity');

/** A pattern that repeats, for a fill of `url(#ID)`. It is square unless it has a height. */
export const Tile = (props: { id: string; width: number; height?: number; children: ComponentChildren }) => (
  <pattern height={props.width} patternUnits="userSpaceOnUse" {...props} />
);

/** All of a board that never moves: its floor or its sky, and the walls that it starts with. */
export function Ground({ setup, scene }: { setup: Setup; scene: BoardScene }) {
  const { width, height } = setup;
  const isSide = isSideView(setup);
  const walls = new Set(setup.walls);
  const isWall = (x: number, y: number) => walls.has(cellAt(setup, within(x, width), within(y, height)));
  const size = { width: width * CELL, height: height * CELL };
  const turf = setup.walls
    .map((cell) => [columnOf(setup, cell), rowOf(setup, cell)] as const)
    .filter(([x, y]) => !isWall(x, y - 1))
    .map(([x, y]) => `M${x * CELL} ${y * CELL}${TURF}`);
  return (
    <svg class="ground" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      <defs>
        <path id="walls" d={wallOutline(setup, isWall, scene.walls)} />
        <clipPath id="in-walls">
          <use href="#walls" />
        </clipPath>
        <Tile id="wall-texture" width={2 * CELL}>
          <g fill="var(--wall-mark)">{scene.texture}</g>
        </Tile>
        <Tile id="litter" width={6 * CELL}>
          {scene.litter}
        </Tile>
      </defs>
      {scene.litter && <rect {...size} fill="url(#litter)" />}
      {isSide && <Sky {...size} />}
      <use href="#walls" x="2" y="4" fill="var(--shadow)" />
      <use href="#walls" fill="var(--wall-side)" />
      <g clip-path="url(#in-walls)">
        <g transform={`translate(0 ${isSide ? -4 : -7})`}>
          <use href="#walls" fill="var(--wall)" />
          <use href="#walls" fill="url(#wall-texture)" />
          {!isSide && <use href="#walls" fill="none" stroke="var(--wall-trim)" stroke-width="5" />}
        </g>
        {isSide && <path d={turf.join('')} transform="translate(0 3)" fill="var(--wall-side)" />}
        {isSide && <path d={turf.join('')} fill="var(--turf)" />}
      </g>
      <use href="#walls" fill="none" stroke="var(--wall-line)" stroke-width="1.5" />
      {setup.placed
        ?.filter(({ kind }) => kind === 'exit')
        .map(({ cell }) =>
          at((columnOf(setup, cell) + 0.5) * CELL, (rowOf(setup, cell) + 0.5) * CELL, 1, scene.doorstep),
        )}
    </svg>
  );
}

/** It is faint, so that nothing in it is taken for a foothold, and ruled, so that cells can be counted. */
function Sky({ width, height }: { width: number; height: number }) {
  const cloud = <use href="#cloud" fill="var(--air-cloud)" style={{ color: 'var(--air)' }} />;
  const peak = <use href="#peak" fill="var(--air-hill)" style={{ '--paper': 'var(--air)' }} />;
  const rules = (length: number, rule: (at: number) => string) =>
    Array.from({ length: length / CELL - 1 }, (_, index) => rule((index + 1) * CELL)).join('');
  return (
    <>
      {at(width * 0.2, height, height / 190, peak)}
      {at(width * 0.85, height, -height / 260, peak)}
      {at(width * 0.2, height * 0.15, 0.9, cloud)}
      {at(width * 0.8, height * 0.32, -0.7, cloud)}
      <path
        d={rules(width, (x) => `M${x} 0V${height}`) + rules(height, (y) => `M0 ${y}H${width}`)}
        stroke="var(--air-rule)"
        stroke-dasharray="0 6"
        stroke-width="1.8"
      />
    </>
  );
}

/** A frame with marks along it, and an ornament on each corner. */
export function Frame({ corner }: { corner: ComponentChildren }) {
  return (
    <svg class="frame" aria-hidden="true">
      <rect width="100%" height="100%" />
      <rect width="100%" height="100%" />
      {[0, 1].flatMap((x) =>
        [0, 1].map((y) => (
          <svg x={`${100 * x}%`} y={`${100 * y}%`}>
            <g transform={`scale(${1 - 2 * x} ${1 - 2 * y})`}>{corner}</g>
          </svg>
        )),
      )}
    </svg>
  );
}

/** Points down from each column through which a snake can fall off the board. */
export function Drop({ setup }: { setup: Setup }) {
  const { width, height, walls } = setup;
  const marks = Array.from({ length: width }, (_, x) =>
    walls.includes(cellAt(setup, x, height - 1))
      ? { under: `M${x * CELL}-4h48v5l-7 7-6-5-10 11-9-10-8 5-8-8Z` }
      : { open: `M${x * CELL + 16} 3l8 7 8-7` },
  );
  return (
    <svg class="drop" viewBox={`0 0 ${width * CELL} 14`} aria-hidden="true">
      <path class="roots" d={marks.map(({ under }) => under ?? '').join('')} />
      <path class="way-down" d={marks.map(({ open }) => open ?? '').join('')} />
    </svg>
  );
}
