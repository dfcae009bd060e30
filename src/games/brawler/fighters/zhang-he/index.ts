import type { FighterDefinition } from '../index.ts';
import { rig } from './puppet.ts';
import { ZHANG_HE, moves } from './stats.ts';

export const zhangHe = {
  stats: ZHANG_HE,
  moves,
  words: { name: 'Zhang He', tip: 'He parries. Step out of his charge, then throw him.' },
  backdrop: 'lacquer',
  rig,
} satisfies FighterDefinition;
