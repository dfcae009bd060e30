/** Every snake and fruit that a player can wear. */
import { EARNED_FRUITS } from './earned-fruits.ts';
import { EARNED_PATTERNS } from './earned-patterns.ts';
import { FRUITS } from './fruits.ts';
import { PATTERNS } from './patterns.ts';

export const WARDROBE = {
  pattern: { ...PATTERNS, ...EARNED_PATTERNS },
  fruit: { ...FRUITS, ...EARNED_FRUITS },
};

/** A snake or a fruit, by the setting that chooses it and the name that is stored there. */
export type Garment = {
  [Kind in keyof typeof WARDROBE]: { readonly kind: Kind; readonly name: keyof (typeof WARDROBE)[Kind] };
}[keyof typeof WARDROBE];
