import { ARMS } from './arms.ts';
import { HUANG } from './huang.ts';
import { MARKS } from './marks.ts';
import { SOLDIER } from './soldier.ts';
import { SUN } from './sun.ts';
import { XIAHOU } from './xiahou.ts';

export const PARTS = { ...HUANG, ...SUN, ...SOLDIER, ...ARMS, ...XIAHOU, ...MARKS };
export type PartName = keyof typeof PARTS;
