/** What is drawn where the picture and the rules' view do not end together. */
import { phaseOf } from '../../rules/frames.ts';
import { OFF_STAGE_PX, clamp } from '../../rules/geometry.ts';
import type { Actor, Brawl, Place } from '../../rules/state.ts';
import type { Sheets, Span } from '../sheets.ts';
import { SIGNS } from './signs.ts';

const FADE = 45;
const TOOTH_LENGTH = 40;
/** From the edge of the clear part of the picture, and from the floor. */
const POINTER = { inset: 27, height: 45 };

const beyond = ({ left, right }: Span, x: number) => Math.max(left - x, x - right);

/** From 0, where foes are brought on, to 1 near the rules' view, so that none is seen to pop up. */
export const presenceAt = ({ view }: Sheets, x: number) =>
  clamp((OFF_STAGE_PX - 4 - beyond(view, x)) / FADE, 0, 1);

/** Shades the ground where the heroes cannot go, like the wings of a theatre. */
export function stampWing({ floor, props, picture, view }: Sheets, side: keyof Span, strength: number): void {
  const inward = side === 'left' ? 1 : -1;
  const width = (view[side] - picture[side]) * inward;
  if (width <= 0 || strength === 0) return;
  const edgeX = view[side] - 9 * inward;
  const outerX = picture[side] - 20 * inward;
  props
    .of(SIGNS.shade)
    .cover(floor, Math.min(edgeX, outerX), picture.top - 10, Math.abs(edgeX - outerX), picture.height + 20);
  floor.wash(strength);
  for (let y = picture.top - 10; y < picture.top + picture.height + 10; y += TOOTH_LENGTH) {
    props.of(SIGNS.shadeEdge).stamp(floor, edgeX, y, 0, inward, 1);
    floor.wash(strength);
  }
}

/** Points at a fighter who is on the field but out of the picture, at its depth. It shrinks with distance. */
export function stampPointer(sheets: Sheets, brawl: Brawl, fighter: Actor, at: Place): void {
  const { air, props, picture, clear, view } = sheets;
  const distance = beyond(picture, at.x);
  const isFoe = fighter.team === 'enemy';
  if (distance <= 0 || beyond(view, at.x) > 0 || (isFoe && fighter.hp <= 0)) return;
  const isThreat = isFoe && phaseOf(brawl, fighter) === 'windUp';
  const sign = isThreat ? SIGNS.threatBeyond : isFoe ? SIGNS.foeBeyond : SIGNS.partnerBeyond;
  const size = Math.min(1, distance / 15) * (isThreat ? 1.15 : Math.max(0.7, 1 - distance / 700));
  const isRight = at.x > picture.right;
  const [x, y] = [isRight ? clear.right - POINTER.inset : clear.left + POINTER.inset, at.y - POINTER.height];
  props.of(SIGNS.pointer).stamp(air, x, y, 0, isRight ? size : -size, size);
  props.of(sign).stamp(air, x, y, 0, size);
}
