import { circle, fill, line, rosette } from '../../../../platform/art.ts';
import type { Art } from './art.ts';

const STAR = 'M0-12 3.5-3.5 12 0 3.5 3.5 0 12-3.5 3.5-12 0-3.5-3.5Z';

/** What every look has besides its snake and food. */
export const PROPS = {
  wall: [
    fill('ink', 'M-20-23H20L23-20V20L20 23H-20L-23 20V-20Z'),
    fill(
      'indigo',
      'M-21-21h20v12.7h-20ZM1-21h20v12.7H1ZM-21-6.3h9v12.7h-9ZM-10-6.3h20v12.7h-20ZM12-6.3h9v12.7h-9ZM-21 8.3h20V21h-20ZM1 8.3h20V21H1Z',
    ),
    line('mist', 2, 'M-17-17h9M5-17h9M-6-2.3h9M-17 12.3h9M5 12.3h9'),
  ],
  /** Marks the head while the game is paused. */
  mark: [line('jade', 4, circle(0, 0, 42)), ...rosette(4, fill('jade', 'M22-22 38-29 29-38Z'))],
  star: [line('lacquer', 3, STAR), fill('gold', STAR)],
  petalScrap: [fill('persimmon', 'M-9 0Q0-9 9 0Q0 9-9 0Z')],
  lozengeScrap: [fill('gold', 'M-8 0 0-5 8 0 0 5Z')],
  crescentScrap: [fill('body', 'M4-8C-9-7-9 7 4 8C-2 4-2-4 4-8Z')],
  toothScrap: [fill('jade', 'M-6 5 0-7 6 5Z')],
} satisfies Record<string, Art>;

export const SUNBURST: Art = rosette(8, fill('persimmon', 'M12-28 16-31 16.5-39 11-33Z'));
