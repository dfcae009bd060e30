/** Each rival's snake: what is cut into its body, and what it wears under and over its head. */
import { circle, fill, folded, line, placed, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';
import type { Pattern } from '../../view/art/patterns.ts';
import type { Look } from '../../view/look.ts';
import { rivalLooks } from '../../view/rival-looks.ts';
import type { RivalName } from './habits/rival.ts';

interface Costume extends Required<Omit<Pattern, 'parts'>> {
  /** Its colour is a board's, by day or by night, so it is edged in the colour of its cuts. */
  readonly isHemmed?: true;
  readonly under?: Art;
  readonly over?: Art;
}

const rimmed = (colour: Art[number]['colour'], path: string): Art => [
  line('ink', 3, path),
  fill(colour, path),
];

const COSTUMES: Record<RivalName, Costume> = {
  puddle: {
    colours: { body: 'indigo', cut: 'shell', jewel: 'peach' },
    motif: [fill('cut', 'M0 0 9-5A10 10 0 1 0 9 5Z'), ...folded(fill('cut', circle(10, -13, 2.6)))],
    over: placed(
      { x: -20 },
      fill('jade', circle(0, 0, 19)),
      ...rosette(6, fill('peach', 'M0 0Q9-8 0-17Q-9-8 0 0Z')),
      fill('gold', circle(0, 0, 4)),
    ),
  },
  tusk: {
    colours: { body: 'ink', cut: 'shell', jewel: 'cinnabar' },
    isHemmed: true,
    motif: [fill('jewel', 'M-12 0 10-9 4 0 10 9Z')],
    under: folded(
      ...rimmed('shell', 'M20-17Q42-36 48-12Q38-21 28-8Z'),
      ...rimmed('lacquer', 'M-4-24-22-42-22-16Z'),
    ),
    over: [fill('peach', 'M26-12Q41-13 41 0T26 12Q22 0 26-12Z'), ...folded(fill('ink', circle(33, -5, 2.8)))],
  },
  magpie: {
    colours: { body: 'jade', cut: 'ink', jewel: 'shell' },
    motif: [...folded(fill('cut', 'M10-19Q6-6-12-8Q-4-17 10-19Z')), fill('jewel', 'M-10 0 2-5 10 0 2 5Z')],
    over: [fill('ink', 'M-4-30H18V30H-4ZM0-26-26-40-18-28-28-20Z'), ...rimmed('gold', 'M27-9 46 0 27 9Z')],
  },
  hush: {
    colours: { body: 'plum', cut: 'peach', jewel: 'shell' },
    motif: [line('cut', 2.6, 'M-8-7Q-2 0-8 7M0-13Q11 0 0 13')],
    under: folded(...rimmed('plum', 'M6-20Q10-42-6-47Q-10-38-22-44Q-22-33-36-34Q-28-24-26-12Z')),
    over: folded(fill('shell', 'M30-11 45-8 33-4Z')),
  },
  flurry: {
    colours: { body: 'plum', cut: 'shell', jewel: 'mist' },
    motif: rosette(3, line('cut', 2.6, 'M0-10V10')),
    over: [
      fill('shell', 'M-14 0Q-14-25 4-24C22-20 34-9 34 0S22 20 4 24Q-14 25-14 0Z'),
      ...folded(
        ...rimmed('shell', 'M-6-9Q-20-38-46-30Q-36-8-6-9Z'),
        fill('peach', 'M-14-13Q-24-29-38-27Q-30-15-14-13Z'),
      ),
      fill('cinnabar', circle(33, 0, 5)),
    ],
  },
  king: {
    colours: { body: 'jade', cut: 'gold', jewel: 'shell' },
    motif: [...folded(line('cut', 2.6, 'M6-19Q-10-12 6-3')), fill('jewel', 'M-12 0 4-7 10 0 4 7Z')],
    under: placed({ x: -4 }, ...rosette(11, fill('gold', 'M-10-24Q-12-38 2-44Q0-34 10-24Z'))),
    over: folded(
      ...rimmed('shell', 'M-8-8-26-26-24-40-32-31-46-32-36-22-44-12-30-16-14-3Z'),
      line('cinnabar', 2.4, 'M30-8Q46-14 40-28t-2-12'),
    ),
  },
};

const HEM = folded(line('cut', 4, 'M-12-18H12'));

/** It keeps what it wears even where its colours must give way to the player's. */
export function lookOfRival(name: RivalName, players: Look): Look {
  const { colours, motif, isHemmed, under = [], over = [] } = COSTUMES[name];
  const { skin, palette } = rivalLooks(players, 1, {
    colours,
    motif: isHemmed ? [...motif, ...HEM] : motif,
  })[0]!;
  const edged = (part: Art = []): Art =>
    isHemmed ? [{ ...part[0]!, colour: 'cut', stroke: 5 }, ...part] : part;
  const parts = {
    ...skin.parts,
    head: [...under, ...edged(skin.parts.head), ...over],
    tip: edged(skin.parts.tip),
  };
  return { palette, skin: { ...skin, parts } };
}
