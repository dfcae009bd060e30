import { HUANG } from '../../../fighters/huang/index.ts';
import { SUN } from '../../../fighters/sun/index.ts';
import { XIAHOU } from '../../../fighters/xiahou/index.ts';
import { MARKS } from './marks.ts';
import { ARMS } from './shared.ts';
import { SOLDIER } from './soldier.ts';

export const PARTS = { ...HUANG, ...SUN, ...SOLDIER, ...ARMS, ...XIAHOU, ...MARKS };
export type PartName = keyof typeof PARTS;
