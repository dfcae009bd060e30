import type { FighterDefinition } from '../index.ts';
import { xiahou } from '../xiahou/index.ts';
import { ZHANG_HE, moves } from './stats.ts';

export const zhangHe = {
  stats: ZHANG_HE,
  moves,
  words: { name: 'Zhang He' },
  rig: xiahou.rig,
} satisfies FighterDefinition;
