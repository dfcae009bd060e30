/** The snakes and fruit of the menu's pictures. */
import { type Placement, fill, placed } from '../../../platform/art.ts';
import type { Colour } from '../../../shell/themes.ts';
import { Cuts } from '../../../shell/ui/scene.tsx';
import type { Art } from '../view/art/art.ts';
import { PAPER_PARTS } from '../view/art/paper-snake.ts';
import { PERSIMMON } from '../view/art/usual.ts';

type Point = readonly [x: number, y: number];

/** The snake's art is drawn for a body this wide. */
const ART_WIDTH = 44;
const SAMPLES = 96;
const CRESCENT = [fill('cut', 'M-6-16Q17 0-6 16Q5 0-6-16Z')];
const JEWEL = [fill('jewel', 'M-8 0Q0-8 8 0Q0 8-8 0Z')];
const crescents = (count: number) =>
  Array.from({ length: 2 * count }, (_, mark) => (mark % 2 ? JEWEL : CRESCENT));

interface Props {
  /** Where its middle lies, from the tail at 0 to the head at 1. */
  spine: (along: number) => Point;
  width: number;
  /** Cut into it at even steps. A number gives that many crescents. */
  marks: number | readonly Art[];
  head?: Art;
  /** Of its body, of what is cut from that, and of its jewels. */
  colours?: readonly [Colour, Colour, Colour];
}

export function PaperSnake({
  spine,
  width,
  marks,
  head = PAPER_PARTS.head,
  colours = ['cinnabar', 'shell', 'gold'],
}: Props) {
  function placeAt(along: number) {
    const [[x, y], [nextX, nextY]] = [spine(along), spine(along + 0.001)];
    const taper = Math.min(1, 0.06 + along * 3.4) ** 0.7;
    const degrees = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
    return { x, y, degrees, scale: (taper * width) / ART_WIDTH };
  }
  const flank = (side: number) =>
    Array.from({ length: SAMPLES + 1 }, (_, sample) => {
      const { x, y, degrees, scale } = placeAt(sample / SAMPLES);
      const [angle, reach] = [(degrees * Math.PI) / 180, (side * scale * ART_WIDTH) / 2];
      return `${(x - reach * Math.sin(angle)).toFixed(1)} ${(y + reach * Math.cos(angle)).toFixed(1)}`;
    });
  const outline = `M${[...flank(1), ...flank(-1).toReversed()].join(' ')}Z`;
  const cuts = typeof marks === 'number' ? crescents(marks) : marks;
  const { eyes, pupils, tongue } = PAPER_PARTS;
  const neck = placeAt(1);
  const art = [
    ...placed({ x: 1, y: 2 }, fill('shadow', outline)),
    fill('body', outline),
    ...cuts.flatMap((cut, mark) => placed(placeAt((mark + 2) / (cuts.length + 2)), ...cut)),
    ...placed(
      { ...neck, scale: neck.scale * 1.25 },
      ...placed({ x: 46 }, ...tongue),
      ...head,
      ...eyes,
      ...pupils,
    ),
  ];
  const [body, cut, jewel] = colours.map((colour) => `var(--${colour})`) as [string, string, string];
  return <Cuts art={art} palette={{ body, cut, jewel }} />;
}

export const Persimmon = (place: Placement) => <Cuts art={placed(place, ...PERSIMMON)} />;
