/** The snake and fruit that a player starts with. The others are loaded only for those who wear them. */
import { fill, line } from '../../../../platform/art.ts';
import type { Art } from './art.ts';
import type { Pattern } from './patterns.ts';

export const CRESCENT: Pattern = {
  motif: [
    fill('cut', 'M7-14.5C-15-12-15 12 7 14.5C-6 8-6-8 7-14.5Z'),
    fill('jewel', 'M-.5 0Q4-6 11 0Q4 6-.5 0Z'),
  ],
};

export const gleam = fill('shell', 'M-15-4C-21 3-17 12-10 14C-14 9-16 3-15-4Z');

export const PERSIMMON: Art = [
  fill('persimmon', 'M0-14C12-20 23-11 23 3C23 16 12 22 0 20.5C-12 22-23 16-23 3C-23-11-12-20 0-14Z'),
  fill('cinnabar', 'M21-6C27 10 16 23 0 20.5C-8 21.5-15 19-19 14C-2 21 20 15 21-6Z'),
  gleam,
  fill('shell', 'M-8 0C-11 4-10 9-6 11C-8 7-8 4-8 0Z'),
  fill(
    'leaf',
    'M0-17C-7-23-15-20-20-13C-15-10-10-9-6-11C-7-6-4-3 0 0C4-3 7-6 6-11C10-9 15-10 20-13C15-20 7-23 0-17Z',
  ),
  fill('leaf', 'M-2.5-14Q-3-22 2-26L6-23Q2-20 2.5-14Z'),
  fill('mist', 'M0-12Q3-8 0-4Q-3-8 0-12ZM-5-15Q-9-18-14-14Q-9-13-5-15ZM5-15Q9-18 14-14Q9-13 5-15Z'),
];

/** A theme has this as its food. */
export const APPLE: Art = [
  line('leaf', 3.5, 'M0-10Q-1-19-5-24'),
  fill('cinnabar', 'M0-11C10-19 22-12 22 1C22 14 11 25 0 21C-11 25-22 14-22 1C-22-12-10-19 0-11Z'),
  fill('lacquer', 'M21-5C25 12 12 25 0 21Q-6 23-11 20C6 20 19 12 21-5Z'),
  gleam,
  fill('jade', 'M1-16Q5-28 18-24Q13-13 1-16Z'),
];
