import type { FighterDefinition } from '../index.ts';
import { xiahou } from '../xiahou/index.ts';
import { XIAHOU_SHANG, moves } from './stats.ts';

export const xiahouShang = {
  stats: XIAHOU_SHANG,
  moves,
  words: { name: 'Xiahou Shang' },
  rig: xiahou.rig,
} satisfies FighterDefinition;
