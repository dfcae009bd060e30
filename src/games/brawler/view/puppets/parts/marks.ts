import { fill, folded, placed } from '../../../../../platform/art.ts';
import type { Colour } from '../../colours.ts';
import { namedParts, part } from './part.ts';

/** How far right of its origin a slash, wave or streak ends. */
export const MARK_REACH = 100;

const FLAME =
  'M-18 0Q-44-18-34-50L-26-38Q-30-60-16-74L-10-56Q-8-76 6-88Q4-68 14-54L22-68Q30-52 27-36L36-46Q42-16 18 0Z';
const flame = (colour: Colour, scale: number) => placed({ scale }, fill(colour, FLAME));

/** What is drawn about a fighter, rather than jointed to one. */
export const MARKS = namedParts('mark', {
  slash: part(
    [19, -50, 164, 102],
    fill('cinnabar', 'M-62-78A100 100 0 0 1 100 0L70 0C76-62 6-122-62-78Z'),
    fill('persimmon', 'M-42-86C22-116 96-70 96 0H66C72-54 22-110-42-86Z'),
    fill('gold', 'M-20-88C42-100 91-58 91 0H60C68-46 36-92-20-88Z'),
    fill('shell', 'M6-85C52-82 80-46 81 0H69C72-38 50-76 6-85Z'),
  ),
  wave: part(
    [64, 0, 74, 122],
    ...[
      fill('cinnabar', 'M30-60Q98-48 100 1H76Q76-40 30-60Z'),
      fill('persimmon', 'M42-54Q94-42 96 1H72Q74-34 42-54Z'),
      fill('gold', 'M50-46Q89-34 90 1H66Q70-28 50-46Z'),
      fill('shell', 'M62-34Q81-22 82 1H73Q74-18 62-34Z'),
      fill('gold', 'M30-30L62-27 60-22ZM28-9L64-10V-5Z'),
    ].map((cut) => folded(cut)),
  ),
  streak: part(
    [55, 0, 92, 32],
    folded(fill('persimmon', 'M10 0L80-9 100 0ZM26-14L72-15 78-12Z'), fill('gold', 'M30 0L80-5 95 0Z')),
  ),
  flame: part([1, -44, 78, 90], flame('cinnabar', 1), flame('persimmon', 0.8), flame('gold', 0.55)),
});
