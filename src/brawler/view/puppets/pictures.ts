import { paintArt, placed } from '../../../platform/art.ts';
import type { Picture } from '../../../platform/atlas.ts';
import type { FighterKind } from '../../rules/state.ts';
import { figureOf, keyedPosture, type Moment } from './figure.ts';
import { type PartName, PARTS } from './parts/index.ts';
import { MARKS } from './parts/marks.ts';
import { type Art, type Colour, COLOURS } from './parts/part.ts';
import { RIGS } from './rigs.ts';
import { skeletonOf } from './skeleton.ts';

/** `flash` is blank paper, for the instant of a hit. */
export type Finish = 'painted' | 'shadow' | 'flash';

const allIn = (colour: string) =>
  Object.fromEntries(Object.keys(COLOURS).map((name) => [name, colour])) as Record<Colour, string>;

export const PALETTES: Record<Finish, Record<Colour, string>> = {
  painted: COLOURS,
  shadow: { ...allIn(COLOURS.ink), edge: '#e6dcf0', shell: '#4b3a58' },
  flash: { ...allIn(COLOURS.shell), edge: COLOURS.cinnabar },
};

export const isMark = (part: PartName) => part in MARKS;
export const pictureName = (part: PartName, finish: Finish) => `puppet-${part}-${finish}`;

export function artOf(part: PartName, finish: Finish): Art {
  const { art } = PARTS[part];
  // With no colours to part them, the pieces need a bolder edge.
  return finish === 'painted'
    ? art
    : art.map((cut) => (cut.colour === 'edge' ? { ...cut, stroke: cut.stroke! + 1.4 } : cut));
}

function pictureOf(part: PartName, finish: Finish, pxPerUnit: number): [string, Picture] {
  const [x, y, side] = PARTS[part].square;
  const sidePx = Math.ceil(side * pxPerUnit);
  const art = placed({ scale: sidePx / side }, ...placed({ x: -x, y: -y }, ...artOf(part, finish)));
  return [
    pictureName(part, finish),
    { sidePx, paint: (context) => paintArt(context, art, PALETTES[finish]) },
  ];
}

/** What is seen only for an instant is painted coarsely, to keep the atlas small. */
const FLEETING = 0.5;

/** `scale` is device pixels for each view unit. */
export function puppetPictures(kinds: readonly FighterKind[], scale: number): Record<string, Picture> {
  const marks = (Object.keys(MARKS) as PartName[]).map((part) =>
    pictureOf(part, 'painted', scale * (part === 'warning' ? 1 : 0.7)),
  );
  // A part that two kinds share is painted for the larger.
  const bodies = kinds
    .toSorted((a, b) => RIGS[a].size - RIGS[b].size)
    .flatMap((kind) => {
      const pxPerUnit = RIGS[kind].size * scale;
      return RIGS[kind].pins.flatMap(({ part }) => [
        pictureOf(part, 'painted', pxPerUnit),
        pictureOf(part, 'flash', pxPerUnit * FLEETING),
        ...(kind === 'huang' || kind === 'sun' ? [pictureOf(part, 'shadow', pxPerUnit)] : []),
      ]);
    });
  return Object.fromEntries([...marks, ...bodies]);
}

/** The side of a portrait, and how far its centre is above the neck, in the units of the art. */
const PORTRAIT = { side: 100, rise: 28 };

/** Head and shoulders, facing right, filling a square whose top left corner is the context's origin. */
export function paintPortrait(context: CanvasRenderingContext2D, kind: FighterKind, sidePx: number): void {
  paintArt(context, portraitOf(kind, sidePx), COLOURS);
}

export function portraitOf(kind: FighterKind, sidePx: number): Art {
  const { pins, size, bones } = RIGS[kind];
  const moment: Moment = { kind, team: 'hero', action: 'stand', frame: 0, isEnraged: false };
  const posture = keyedPosture(moment, 0);
  const { head } = skeletonOf(bones, posture);
  const bust = new Set(
    pins.filter(({ joint }) => ['head', 'torso', 'nearUpperArm'].includes(joint)).map(({ part }) => part),
  );
  const art = figureOf(moment, 0, posture)
    .filter(({ part }) => bust.has(part))
    .flatMap(({ part, x, y, degrees }) =>
      placed({ x: x / size - head.x, y: y / size - head.y + PORTRAIT.rise, degrees }, ...PARTS[part].art),
    );
  return placed({ x: sidePx / 2, y: sidePx / 2, scale: sidePx / PORTRAIT.side }, ...art);
}
