import { circle, fill, line, rosette } from '../../platform/art.ts';
import type { ModifierName } from '../rules/modifiers/index.ts';
import type { ModifierLook } from './look.ts';

const PORTAL_COLOURS = ['indigo', 'jade', 'plum', 'cinnabar', 'gold'] as const;

/** Each pair has its own number of teeth, so that pairs differ by shape as well as colour. */
const portalRings = [12, 4, 3, 6, 8, 5, 2, 10, 7, 1].map((teeth, pair) => {
  const colour = PORTAL_COLOURS[pair % PORTAL_COLOURS.length]!;
  const tooth = fill(colour, teeth > 8 ? circle(0, -27, 7) : 'M-11-26 0-41 11-26Z');
  return [...rosette(teeth, tooth), fill(colour, circle(0, 0, 30)), fill('shell', circle(0, 0, 24))];
});

export const MODIFIER_LOOKS: Partial<Record<ModifierName, ModifierLook>> = {
  wrap: { edges: 'open' },
  portal: {
    foodBases: portalRings,
    gate: [
      ...rosette(10, fill('indigo', circle(0, -18, 7))),
      fill('indigo', circle(0, 0, 20)),
      line('shell', 3.4, 'M2-1.5a3 3 0 0 0-6 0a6.5 6.5 0 0 0 13 0a10 10 0 0 0-20 0a14 14 0 0 0 22 12'),
    ],
  },
};

export { modifierWords } from '../../shell/words/modifiers.ts';
