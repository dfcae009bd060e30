import type { FighterDefinition } from '../index.ts';
import { rig } from './puppet.ts';
import { XIAHOU_SHANG, moves } from './stats.ts';

export const xiahouShang = {
  stats: XIAHOU_SHANG,
  moves,
  words: { name: 'Xiahou Shang', tip: 'Jump whatever comes along the ground, then strike while he reels.' },
  backdrop: 'pine',
  rig,
} satisfies FighterDefinition;
