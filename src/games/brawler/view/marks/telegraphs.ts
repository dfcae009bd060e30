/** What warns of a blow, and says how to escape it. Nothing here blinks: it only grows and slides. */
import { phaseOf, framesOf, reachOf } from '../../rules/frames.ts';
import { DEPTH_PX, forwardOf } from '../../rules/geometry.ts';
import type { Frame } from '../../rules/move.ts';
import type { Brawl, Fighter, Place } from '../../rules/state.ts';
import { easeOut } from '../easing.ts';
import type { Sheets } from '../sheets.ts';
import { SIGNS, ZONE } from './signs.ts';

export type Answer = 'beware' | 'jump' | 'stepAside';

/** A blow that covers more ground than this in a tick is a charge, and cannot be backed away from. */
const CHARGE_PX = 6;
const KNEE_HEIGHT = 40;
const CHEVRONS_APART = 64;
const CHEVRON_PX_A_MS = 0.06;
const RIM = 2;
const SIGN_RADIUS = 24;
const HUD_HEIGHT = 62;

const isLow = ({ hit }: Frame) => hit !== undefined && hit.top < KNEE_HEIGHT;

function answerTo(frames: readonly Frame[]): Answer {
  if (frames.some((frame) => isLow(frame) || frame.summons === 'shockwave')) return 'jump';
  const comesDownItsLane = ({ shoots, advance = 0 }: Frame) => shoots ?? advance > CHARGE_PX;
  const landsOnAMark = ({ summons }: Frame) => summons === 'stomp' || summons === 'volley';
  return frames.some((frame) => comesDownItsLane(frame) || landsOnAMark(frame)) ? 'stepAside' : 'beware';
}

/** Where a sign goes. If the HUD would hide it there, it comes down in front of the fighter's face. */
export function overHead({ picture }: Sheets, fighter: Fighter, at: Place, crownY: number) {
  const y = Math.max(picture.top + HUD_HEIGHT + SIGN_RADIUS, crownY - SIGN_RADIUS);
  return {
    x: at.x + forwardOf(fighter) * Math.min(2.4 * SIGN_RADIUS, 8 + 1.5 * (y + SIGN_RADIUS - crownY)),
    y,
  };
}

/** Springs up, then swells steadily until the blow comes. */
export function stampSign(
  { air, props }: Sheets,
  answer: Answer,
  x: number,
  y: number,
  progress: number,
): void {
  props.of(SIGNS[answer]).stamp(air, x, y, 0, 0.7 * easeOut(Math.min(1, progress * 5)) + 0.3 * progress);
}

/** An ellipse on the floor, which is full when the blow lands. */
export function stampZone(
  { floor, props }: Sheets,
  colour: 'gold' | 'red',
  { x, y, halfWidth, halfDepth }: { x: number; y: number; halfWidth: number; halfDepth: number },
  progress: number,
): void {
  const [scaleX, scaleY] = [halfWidth / ZONE.halfWidth, halfDepth / ZONE.halfDepth];
  props.of(SIGNS[`${colour}Zone`]).stamp(floor, x, y, 0, scaleX * progress, scaleY * progress);
  props.of(SIGNS[`${colour}Rim`]).stamp(floor, x, y, 0, scaleX, scaleY);
}

/** Chevrons that slide from `fromX` to `toX`. */
export function stampChevrons(
  sheets: Sheets,
  colour: 'gold' | 'red',
  fromX: number,
  toX: number,
  y: number,
): void {
  const { floor, props, calm, clockMs } = sheets;
  const [forward, length] = [Math.sign(toX - fromX), Math.abs(toX - fromX)];
  const slid = calm ? CHEVRONS_APART / 2 : (CHEVRON_PX_A_MS * clockMs) % CHEVRONS_APART;
  // Counted back from the far end, which stays put as the near one moves.
  for (let left = CHEVRONS_APART - slid; left < length; left += CHEVRONS_APART) {
    const size = Math.min(1, left / 20, (length - left) / 20);
    props.of(SIGNS[`${colour}Chevron`]).stamp(floor, toX - forward * left, y, 0, forward * size, 0.8 * size);
  }
}

/** A strip of the floor to get out of, which is full when the danger comes. */
export function stampLane(
  sheets: Sheets,
  fromX: number,
  toX: number,
  y: number,
  halfDepth: number,
  progress: number,
): void {
  const { floor, props } = sheets;
  const [left, width, filled] = [Math.min(fromX, toX), Math.abs(toX - fromX), halfDepth * easeOut(progress)];
  props.of(SIGNS.redWash).cover(floor, left, y - filled, width, 2 * filled);
  for (const rimY of [y - halfDepth, y + halfDepth - RIM])
    props.of(SIGNS.redBar).cover(floor, left, rimY, width, RIM);
  stampChevrons(sheets, 'red', fromX, toX, y);
}

/** `crownY` is the top of the foe's headgear. */
export function stampWindUp(sheets: Sheets, brawl: Brawl, foe: Fighter, at: Place, crownY: number): void {
  if (phaseOf(brawl, foe) !== 'windUp') return;
  const frames = framesOf(brawl, foe);
  const progress = Math.min(1, (foe.frameTicks + sheets.fraction) / foe.frameLength);
  const { x, y } = overHead(sheets, foe, at, crownY);
  stampSign(sheets, answerTo(frames), x, y, progress);
  const [reach, halfDepth] = [reachOf(frames), frames.find(isLow)?.depthPx];
  const [fromX, toX] = [at.x + 20 * forwardOf(foe), at.x + reach * forwardOf(foe)];
  if (halfDepth) stampZone(sheets, 'gold', { x: at.x, y: at.y, halfWidth: reach + 20, halfDepth }, progress);
  else if (frames.some(({ shoots }) => shoots)) stampChevrons(sheets, 'red', fromX, toX, at.y);
  else if (answerTo(frames) === 'stepAside' && reach > 0)
    stampLane(sheets, fromX, toX, at.y, DEPTH_PX, progress);
}
