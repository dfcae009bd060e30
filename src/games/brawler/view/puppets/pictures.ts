import { paintArt, placed } from '../../../../platform/art.ts';
import type { Picture } from '../../../../platform/atlas.ts';
import type { Fighter } from '../../rules/state.ts';
import { type PartName, PARTS } from './parts/index.ts';
import { MARKS } from './parts/marks.ts';
import { type Art, type Colour, COLOURS } from './parts/part.ts';
import { RIGS } from './rigs.ts';

/** `flash` is blank paper, for the instant of a hit. */
export type Finish = 'painted' | 'shadow' | 'flash';

const allIn = (colour: string) =>
  Object.fromEntries(Object.keys(COLOURS).map((name) => [name, colour])) as Record<Colour, string>;

export const PALETTES: Record<Finish, Record<Colour, string>> = {
  painted: COLOURS,
  shadow: { ...allIn(COLOURS.ink), edge: '#e6dcf0', shell: '#4b3a58' },
  flash: { ...allIn(COLOURS.shell), edge: COLOURS.cinnabar },
};

type Role = Pick<Fighter, 'kind' | 'rank'>;

export const finishOf = ({ rank }: Role): Finish => (rank === 'shadow' ? 'shadow' : 'painted');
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
export function puppetPictures(roles: readonly Role[], scale: number): Record<string, Picture> {
  const marks = (Object.keys(MARKS) as PartName[]).map((part) =>
    pictureOf(part, 'painted', scale * (part === 'warning' ? 1 : 0.7)),
  );
  // A part that two kinds share is painted for the larger.
  const bodies = [...new Map(roles.map((role) => [role.kind + finishOf(role), role])).values()]
    .sort((a, b) => RIGS[a.kind].size - RIGS[b.kind].size)
    .flatMap((role) => {
      const { pins, size } = RIGS[role.kind];
      return pins.flatMap(({ part }) => [
        pictureOf(part, finishOf(role), size * scale),
        pictureOf(part, 'flash', size * scale * FLEETING),
      ]);
    });
  return Object.fromEntries([...marks, ...bodies]);
}
