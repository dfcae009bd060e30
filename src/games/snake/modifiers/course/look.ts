import type { ModifierLook } from '../look.ts';
import { look as puzzleLook } from '../placed/look.ts';

export const look: ModifierLook<'course'> = { ...puzzleLook, isCloseUp: false };
