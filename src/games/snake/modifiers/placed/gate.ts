import { circle, fill, line, rosette } from '../../../../platform/art.ts';
import type { Art } from '../../view/art/art.ts';

const WALL = 'M-21 23V-14H21V23Z';
const ROOF = 'M-26-21Q-18-17-13-25H13Q18-17 26-21Q24-11 16-11H-16Q-24-11-26-21Z';
const DOORWAY = 'M-14 23V4a14 13 0 0 1 28 0V23Z';

/** Bright, with a road that leads away through it. */
export const OPEN_GATE: Art = [
  ...rosette(12, fill('gold', 'M-6-22 0-33 6-22Z')),
  fill('gold', circle(0, 0, 25)),
  line('lacquer', 2.5, WALL),
  fill('cinnabar', WALL),
  line('gold', 4, DOORWAY),
  fill('ink', DOORWAY),
  fill('gold', 'M-13 24-3 7H3L13 24Z'),
  fill('shell', 'M0-6 2-1.5 6.5 0.5 2 2.5 0 7-2 2.5-6.5 0.5-2-1.5ZM-6 24-1 11H1L6 24Z'),
  line('pine', 2.5, ROOF),
  fill('jade', ROOF),
  line('gold', 2, 'M-12-24H12'),
];
/** Grey, with its doors barred and locked. */
export const SHUT_GATE: Art = [
  line('ink', 2.5, WALL),
  fill('mist', WALL),
  line('ink', 3, DOORWAY),
  fill('peach', DOORWAY),
  line('ink', 1.6, 'M0-9V23M-7-7V23M7-7V23'),
  fill('ink', 'M-19 6H19V12H-19Z'),
  line('ink', 2.6, 'M-4 5V2a4 4 0 0 1 8 0V5'),
  line('ink', 2.5, 'M-6.5 5H6.5V16H-6.5Z'),
  fill('gold', 'M-6.5 5H6.5V16H-6.5Z'),
  fill('ink', `${circle(0, 9, 1.9)}M-1 9H1V14H-1Z`),
  line('ink', 2.5, ROOF),
  fill('indigo', ROOF),
  line('mist', 1.6, 'M-9-21-12-14M0-21V-14M9-21 12-14'),
];
