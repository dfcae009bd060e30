/** What is drawn under and over a fighter, to say who it is and how it fares. */
import { hitBoxOf, hurtBoxOf } from '../../rules/boxes.ts';
import type { Box } from '../../rules/move.ts';
import { DOWN_TICKS, RAISE_TICKS } from '../../rules/rescue.ts';
import type { Actor, Brawl, Fighter, Hero, Place } from '../../rules/state.ts';
import type { Entity } from '../entities.ts';
import { PROPS } from '../props.ts';
import type { Prop } from '../shapes.ts';
import type { Sheets } from '../sheets.ts';
import { SIGNS } from './signs.ts';
import { overHead } from './telegraphs.ts';

const PLAYERS = [
  { pennant: SIGNS.playerOne, ring: SIGNS.playerOneRing },
  { pennant: SIGNS.playerTwo, ring: SIGNS.playerTwoRing },
] as const;
/** A shadow is half its size when its owner is this high. */
const HALVING_HEIGHT = 220;
const BAR = { width: 40, height: 4, edge: 1.2 };
const STARS = { count: 4, halfWidth: 38, halfDepth: 8, msARadian: 220 };
const BOX_EDGE = 1.5;

/** On the floor, however high its owner is. */
export function stampShadow({ floor, props }: Sheets, at: Place, size: number, presence = 1): void {
  props
    .of(PROPS.floorShadow)
    .stamp(floor, at.x, at.y, 0, (size * presence) / (1 + at.height / HALVING_HEIGHT));
}

/** Each fill is drawn over the last, and is a share of the bar's length. */
function stampBar(
  { air, props }: Sheets,
  x: number,
  top: number,
  ...fills: (readonly [Prop, number])[]
): void {
  const { width, height, edge } = BAR;
  const left = x - width / 2;
  props.of(SIGNS.inkBar).cover(air, left - edge, top - edge, width + 2 * edge, height + 2 * edge);
  for (const [colour, share] of fills) props.of(colour).cover(air, left, top, width * share, height);
}

/** `crownY` is the top of its headgear. */
export function stampHeroMarks(sheets: Sheets, brawl: Brawl, hero: Hero, at: Place, crownY: number): void {
  const { floor, air, props } = sheets;
  // In the yard the foes look like the heroes.
  if (brawl.heroes.length > 1 || brawl.lesson) {
    const { pennant, ring } = PLAYERS[hero.id]!;
    props.of(ring).stamp(floor, at.x, at.y);
    props.of(pennant).stamp(air, at.x, crownY - 3, 0, 0.85);
  }
  if (hero.safeTicks > 0)
    props.of(PROPS.ring).stamp(floor, at.x, at.y, 0, Math.min(1, 0.5 + hero.safeTicks / 30));
  if (hero.action !== 'down') return;
  props.of(SIGNS.hand).stamp(air, at.x, crownY - 60, 0, 0.85);
  stampBar(
    sheets,
    at.x,
    crownY - 38,
    [SIGNS.redBar, hero.downTicks / DOWN_TICKS],
    [SIGNS.greenBar, hero.raisedTicks / RAISE_TICKS],
  );
}

export function stampFoeMarks(sheets: Sheets, foe: Actor, { at, lingeringHp }: Entity, crownY: number): void {
  const { rank, hp, maxHp, action } = foe;
  if (action === 'stagger') {
    stampDizziness(sheets, at.x, crownY);
    const { x, y } = overHead(sheets, foe, at, crownY - 4);
    sheets.props.of(SIGNS.hand).stamp(sheets.air, x, y);
  }
  // A boss has a bar at the top of the screen.
  if (rank === 'plain' && hp > 0 && hp < maxHp)
    stampBar(sheets, at.x, crownY - 8, [SIGNS.paleBar, lingeringHp / maxHp], [SIGNS.redBar, hp / maxHp]);
}

function stampDizziness({ air, props, calm, clockMs }: Sheets, x: number, crownY: number): void {
  for (let star = 0; star < STARS.count; star++) {
    const angle = (2 * Math.PI * star) / STARS.count + (calm ? 0.6 : clockMs / STARS.msARadian);
    const [across, near] = [Math.cos(angle), Math.sin(angle)];
    props
      .of(SIGNS.star)
      .stamp(air, x + STARS.halfWidth * across, crownY + 8 + STARS.halfDepth * near, 0, 1.2 + 0.3 * near);
  }
}

export function stampBoxes({ air, props }: Sheets, brawl: Brawl, fighter: Fighter): void {
  const stampBox = (box: Box | undefined, wash: Prop, edge: Prop) => {
    if (!box) return;
    const [top, width, height] = [fighter.y - box.top, box.right - box.left, box.top - box.bottom];
    props.of(wash).cover(air, box.left, top, width, height);
    for (const y of [top, top + height - BOX_EDGE]) props.of(edge).cover(air, box.left, y, width, BOX_EDGE);
    for (const x of [box.left, box.right - BOX_EDGE]) props.of(edge).cover(air, x, top, BOX_EDGE, height);
  };
  stampBox(hurtBoxOf(brawl, fighter), SIGNS.blueWash, SIGNS.blueBar);
  stampBox(hitBoxOf(brawl, fighter), SIGNS.redWash, SIGNS.redBar);
}
