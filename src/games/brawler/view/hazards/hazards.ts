import { clamp, forwardOf } from '../../rules/geometry.ts';
import { FLOOR, type Hazard, type HazardKind, type Place } from '../../rules/state.ts';
import { presenceAt } from '../marks/edges.ts';
import { stampShadow } from '../marks/fighter-marks.ts';
import { SIGNS } from '../marks/signs.ts';
import { type Answer, stampChevrons, stampLane, stampSign, stampZone } from '../marks/telegraphs.ts';
import { PROPS } from '../props.ts';
import type { Puppets } from '../puppets/puppets.ts';
import { riderFigure } from '../puppets/rider.ts';
import type { Sheets } from '../sheets.ts';
import { HAZARD_PIECES as PIECES } from './pieces.ts';

interface Showing {
  readonly hazard: Hazard;
  readonly at: Place;
  readonly forward: number;
  /** Through its warning, from 0 to 1. */
  readonly progress: number;
  /** Since it was let loose. Below 0 during its warning. */
  readonly activeTicks: number;
}

/** Three lie end to end across the floor. `far` leads from the near end of each to its other. */
const LOG = {
  radius: 15,
  nearYs: [284, 358, 432],
  far: { x: 14, y: -46 },
  spikeRows: [0.35, 0.85],
  approach: 130,
};
const CRESTS_APART = 39;
const STRIDE_PX = 230;
/** Where each of a volley's arrows lands, as shares of its mark. */
const ARROW_SPOTS = [
  [-0.3, -0.65],
  [0.4, -0.5],
  [-0.75, -0.1],
  [0.05, -0.05],
  [0.75, 0.15],
  [-0.35, 0.5],
  [0.3, 0.7],
] as const;
const ARROW = { fallTicks: 9, pxATick: 42, slant: 0.21, fadesAfter: 12, fadeTicks: 8 };
const SIGN_INSET = 34;

/** What crosses the field is signed at the edge that it comes from, until it is in the clear. */
function stampApproach(
  sheets: Sheets,
  { at, forward, progress }: Showing,
  answer: Answer,
  y: number,
): number | undefined {
  const edgeX = forward > 0 ? sheets.clear.left : sheets.clear.right;
  if ((at.x - edgeX) * forward > 0) return undefined;
  stampSign(sheets, answer, edgeX + forward * SIGN_INSET, y, progress);
  return edgeX;
}

function stampLog(sheets: Sheets, showing: Showing): void {
  const { floor, props } = sheets;
  const { at, forward, progress } = showing;
  const edgeX = stampApproach(sheets, showing, 'jump', FLOOR.top - 30);
  if (edgeX !== undefined) {
    const aheadX = edgeX + forward * LOG.approach * Math.min(1, 0.3 + progress);
    const [left, width] = [Math.min(at.x, aheadX), Math.abs(aheadX - at.x)];
    props.of(SIGNS.goldWash).cover(floor, left, FLOOR.top, width, FLOOR.bottom - FLOOR.top);
    for (let y = FLOOR.top + 25; y < FLOOR.bottom; y += 50) stampChevrons(sheets, 'gold', at.x, aheadX, y);
  } else stampSign(sheets, 'jump', at.x, FLOOR.top - 52, 0.6);

  for (const nearY of LOG.nearYs) stampRoller(sheets, at.x - LOG.far.x / 2, nearY, Math.min(1, progress * 6));
}

function stampRoller({ floor, props }: Sheets, x: number, y: number, size: number): void {
  const { radius, far, spikeRows } = LOG;
  // Half as fast as it should turn, or its spikes would seem to go backward.
  const turn = x / (2 * radius);
  props.of(PROPS.floorShadow).stamp(floor, x + far.x / 2, y - 8, 0, 0.85 * size, 4.6 * size);
  props.of(PIECES.log).stamp(floor, x, y, 0, size);
  for (const [row, share] of spikeRows.entries()) {
    // Only the upper half of its way round can be seen.
    const angle = Math.atan(Math.tan(turn + row));
    const [across, up] = [
      far.x * share + 1.2 * radius * Math.sin(angle),
      far.y * share - 1.2 * radius * Math.cos(angle),
    ];
    props.of(PIECES.spike).stamp(floor, x + across * size, y + up * size, angle, size);
  }
  props.of(PIECES.logEnd).stamp(floor, x, y, turn, size);
}

function stampShockwave(sheets: Sheets, { hazard, at, forward, activeTicks }: Showing): void {
  const { floor, props, calm } = sheets;
  const crest = props.of(hazard.by === null ? PIECES.crest : PIECES.friendlyCrest);
  const size = clamp(activeTicks / 4, 0, 1);
  const [top, bottom] = [
    Math.max(FLOOR.top, at.y - hazard.halfDepth),
    Math.min(FLOOR.bottom + 1, at.y + hazard.halfDepth),
  ];
  for (let y = top; y <= bottom + CRESTS_APART / 2; y += CRESTS_APART) {
    const swell = calm ? 1 : 1 + 0.15 * Math.sin(y + activeTicks / 4);
    crest.stamp(floor, at.x + 4 * Math.sin(y), y, 0, forward * size, size * swell);
  }
}

function stampRider(sheets: Sheets, showing: Showing, puppets: Puppets): void {
  const { hazard, at, forward, progress, activeTicks } = showing;
  const endX = forward > 0 ? sheets.view.right : sheets.view.left;
  if ((endX - at.x) * forward > 0) stampLane(sheets, at.x, endX, at.y, hazard.halfDepth, progress);
  stampApproach(sheets, showing, 'stepAside', at.y - hazard.halfDepth - 30);
  if (activeTicks < 0) return;
  const presence = presenceAt(sheets, at.x);
  stampShadow(sheets, at, 2.2, presence);
  puppets.stampFigure(
    sheets.figures,
    riderFigure((forward * at.x) / STRIDE_PX),
    at,
    forward,
    'painted',
    presence,
  );
}

function stampMark(sheets: Sheets, { hazard, progress, activeTicks }: Showing): void {
  if (activeTicks >= 0) return;
  stampZone(sheets, 'red', hazard, progress);
  sheets.props.of(SIGNS.stepAside).stamp(sheets.floor, hazard.x, hazard.y, 0, 0.8, 0.62);
}

function stampVolley(sheets: Sheets, showing: Showing): void {
  stampMark(sheets, showing);
  const { hazard, activeTicks } = showing;
  if (activeTicks < -ARROW.fallTicks) return;
  for (const [index, [across, down]] of ARROW_SPOTS.entries()) {
    const height = ARROW.pxATick * Math.max(0, -activeTicks - (index % 3));
    const [x, y] = [hazard.x + across * hazard.halfWidth, hazard.y + down * hazard.halfDepth];
    sheets.props.of(PIECES.fallenArrow).stamp(sheets.figures, x - height * ARROW.slant, y - height);
    sheets.figures.wash(clamp(1 - (activeTicks - ARROW.fadesAfter) / ARROW.fadeTicks, 0, 1));
  }
}

const STAMPS: Record<HazardKind, (sheets: Sheets, showing: Showing, puppets: Puppets) => void> = {
  log: stampLog,
  shockwave: stampShockwave,
  rider: stampRider,
  volley: stampVolley,
  stomp: stampMark,
};

export function stampHazard(sheets: Sheets, hazard: Hazard, at: Place, puppets: Puppets): void {
  const { warningTicks } = hazard;
  const ticks = Math.max(0, hazard.ticks - 1 + sheets.fraction);
  const progress = ticks < warningTicks ? ticks / warningTicks : 1;
  const showing = { hazard, at, forward: forwardOf(hazard), progress, activeTicks: ticks - warningTicks };
  STAMPS[hazard.kind](sheets, showing, puppets);
}
