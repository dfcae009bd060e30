import { paintArt } from '../../../../platform/art.ts';
import type { Picture } from '../../../../platform/atlas.ts';
import { FIGHTERS, definitionOf } from '../../fighters/index.ts';
import { type Setup, allStatsOf } from '../../rules/setup.ts';
import type { Fighter } from '../../rules/state.ts';
import { COLOURS, type Colour } from '../colours.ts';
import { MARKS } from './parts/marks.ts';
import type { Art, Part } from './parts/part.ts';
import { RIDER_PARTS, RIDER_SIZE } from './rider.ts';

/** `flash` is blank paper, for the instant of a hit. */
export type Finish = 'painted' | 'shadow' | 'flash';

const allIn = (colour: string) =>
  Object.fromEntries(Object.keys(COLOURS).map((name) => [name, colour])) as Record<Colour, string>;

export const PALETTES: Record<Finish, Record<Colour, string>> = {
  painted: COLOURS,
  shadow: { ...allIn(COLOURS.ink), edge: '#e6dcf0', shell: '#4b3a58' },
  flash: { ...allIn(COLOURS.shell), edge: COLOURS.cinnabar },
};

const MARK_PARTS: ReadonlySet<Part> = new Set(Object.values(MARKS));
const pinnedParts = Object.values(FIGHTERS).flatMap(({ rig }) => rig.pins.map((pin) => pin.part));
export const ALL_PARTS = [...new Set([...MARK_PARTS, ...pinnedParts, ...Object.values(RIDER_PARTS)])];

type Role = Pick<Fighter, 'kind' | 'rank'>;

export const finishOf = ({ rank }: Role): Finish => (rank === 'shadow' ? 'shadow' : 'painted');
export const isMark = (part: Part) => MARK_PARTS.has(part);
export const pictureName = (part: Part, finish: Finish) => `puppet-${part.name}-${finish}`;

export function artOf(part: Part, finish: Finish): Art {
  if (finish === 'painted') return part.art;
  // Blank paper shows no pattern, so only the shapes that have an edge are painted.
  const isShape = (cut: Art[number], index: number) => cut.stroke ?? part.art[index - 1]?.path === cut.path;
  const art = finish === 'flash' ? part.art.filter(isShape) : part.art;
  // With no colours to tell them apart, the pieces need a bolder edge.
  return art.map((cut) => (cut.colour === 'edge' ? { ...cut, stroke: cut.stroke! + 1.4 } : cut));
}

function pictureOf(part: Part, finish: Finish, pxPerUnit: number): [string, Picture] {
  const [x, y, side, height = side] = part.bounds;
  const sidePx = Math.ceil(side * pxPerUnit);
  const paint = (context: CanvasRenderingContext2D) => {
    context.scale(sidePx / side, sidePx / side);
    context.translate(-x, -y);
    paintArt(context, artOf(part, finish), PALETTES[finish]);
  };
  const picture = { sidePx, heightPx: Math.ceil((height * sidePx) / side), paint };
  return [pictureName(part, finish), picture];
}

/** What is seen only for an instant is painted coarsely, to keep the atlas small. */
const FLASH_DETAIL = 0.5;
const MARK_DETAIL = 0.7;

/** `scale` is device pixels for each view unit. */
export function puppetPictures(roles: readonly Role[], scale: number): Record<string, Picture> {
  const marks = Object.values(MARKS).map((part) => pictureOf(part, 'painted', scale * MARK_DETAIL));
  // A part that two kinds share is painted for the larger.
  const bodies = [...new Map(roles.map((role) => [role.kind + finishOf(role), role])).values()]
    .sort((a, b) => definitionOf(a.kind).rig.size - definitionOf(b.kind).rig.size)
    .flatMap((role) => {
      const { pins, size } = definitionOf(role.kind).rig;
      return pins.flatMap(({ part }) => [
        pictureOf(part, finishOf(role), size * scale),
        pictureOf(part, 'flash', size * scale * FLASH_DETAIL),
      ]);
    });
  return Object.fromEntries([...marks, ...bodies]);
}

function sendsRiders(setup: Setup): boolean {
  const frames = allStatsOf(setup).flatMap(({ kind }) => setup.moves[kind]!.call);
  return (
    frames.some(({ summons }) => summons === 'rider') ||
    setup.stage.waves.some(({ hazards }) => hazards?.kinds.includes('rider'))
  );
}

/** Of all who may take the field, and nobody else. */
export function picturesFor(setup: Setup, scale: number): Record<string, Picture> {
  const horse = sendsRiders(setup) ? Object.values(RIDER_PARTS) : [];
  return {
    ...puppetPictures(allStatsOf(setup), scale),
    ...Object.fromEntries(horse.map((part) => pictureOf(part, 'painted', scale * RIDER_SIZE))),
  };
}
