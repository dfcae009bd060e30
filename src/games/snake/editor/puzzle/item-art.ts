/** A placed item in its modifier's art, with all that it hides in play: a chest shows its food's guards. */
import { placed } from '../../../../platform/art.ts';
import { modifierLook } from '../../modifiers/looks.ts';
import { pairOfPlaced } from '../../modifiers/pair-marks.ts';
import type { Item } from '../../rules/game.ts';
import { type Direction, RIGHT } from '../../rules/grid.ts';
import type { Art } from '../../view/art/art.ts';
import type { Skin } from '../../view/art/skins.ts';
import { isMeal, isPortal } from './pieces.ts';
import { PUZZLE_MODIFIERS } from './puzzle-edits.ts';

const BADGE_OFFSET = 14;
const DIGIT_WIDTH = 13;

const ART = Object.fromEntries(
  PUZZLE_MODIFIERS.flatMap((name) => Object.entries(modifierLook(name).art ?? {})),
);
const named = (name: string) => ART[name]!;
const facing = (way: Direction, art: Art) => placed({ degrees: (way - RIGHT) * 90 }, ...art);

export function artOfItem(item: Item, items: readonly Item[], skin: Skin): Art {
  if (item.kind === 'arrow') return placed({ scale: 0.9 }, ...facing(item.direction, named('arrow')));
  const pair = 'serving' in item ? pairOfPlaced(item.serving) : 0;
  const locks = items.flatMap((each) => (each.kind === 'key' || each.kind === 'chest' ? [each.serving] : []));
  const showsPair = (item.kind === 'key' || item.kind === 'chest') && new Set(locks).size > 1;
  const { guards = [], number = 0 } = isMeal(item) ? item : {};
  const ringed = () => [...named(`ring${pair}`), ...placed({ scale: 0.78 }, ...skin.food)];
  return [
    ...(isPortal(item, items) ? ringed() : item.kind === 'food' ? skin.food : named(item.kind)),
    ...guards.flatMap((side) => facing(side, named('guard'))),
    ...(showsPair ? placed({ x: BADGE_OFFSET, y: BADGE_OFFSET }, ...named(`badge${pair}`)) : []),
    ...(number ? placed({ x: -11, y: -11, scale: 0.72 }, ...artOfNumber(number)) : []),
  ];
}

function artOfNumber(number: number): Art {
  const digits = String(number).split('');
  const scale = digits.length > 1 ? 0.8 : 1;
  return [
    ...named('numberBadge'),
    ...digits.flatMap((digit, place) =>
      placed({ x: (place - (digits.length - 1) / 2) * DIGIT_WIDTH, scale }, ...named(`digit${digit}`)),
    ),
  ];
}
