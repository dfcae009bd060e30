import { clamp } from '../rules/geometry.ts';
import { type Brawl, type Place, VIEW } from '../rules/state.ts';

/** The room that the picture has, in any one unit of length. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** How far in from each side the touch controls lie over it. */
  readonly thumbs: { readonly left: number; readonly right: number };
}

/** A wider screen than this loses no more sky, and a taller one shows less of the field's width. */
const HEIGHTS = { least: 360, most: 500 };
/** A tall picture shows up to this much of the verge below the floor. */
const VERGE = 30;
/** How far past the rules' view the picture can go, to bring a fight out from under a thumb. */
export const OVERSCAN = 300;
/** A picture that moves anyway goes this much further, so that a foe against a wall is seen whole. */
const PAST_A_WALL = 45;
/** Kept in the clear to each side of the fight's middle, if the screen has room. */
const ELBOW_ROOM = 190;
/** However fast the hero goes, a thumb or the picture's edge comes no closer. */
const LEAST_MARGIN = 60;
/** The picture leans toward the foes in sight, or else toward the road ahead. */
const LEAN = { sight: 420, share: 0.45, most: 90, onward: 40 };
/** The share of its gap that the picture closes in a tick, and a gap that is not worth a move. */
const EASE = 0.07;
const SLACK = 6;

/** Chooses the part of the map that a screen shows. The rules have a camera of their own, which this one rides on. */
export class Camera {
  /** The screen's units for each of the map's. */
  readonly zoom: number;
  /** The picture, in the map's units. */
  readonly width: number;
  readonly height: number;
  readonly top: number;
  /** From the left edge of the rules' view to that of the picture. */
  private pan: number;
  readonly thumbs: Screen['thumbs'];
  private readonly brawl: Brawl;

  constructor(brawl: Brawl, { width, height, thumbs }: Screen) {
    this.brawl = brawl;
    const showingAll = Math.min(width / VIEW.width, height / HEIGHTS.least);
    // Two players can stand at opposite ends, and neither may be left out.
    this.zoom = hasTwoPlayers(brawl) ? showingAll : Math.max(showingAll, height / HEIGHTS.most);
    this.width = width / this.zoom;
    this.height = height / this.zoom;
    this.top = VIEW.height + clamp(this.height - VIEW.height, 0, VERGE) - this.height;
    const covered = (length: number) => Math.min(OVERSCAN, length / this.zoom);
    this.thumbs = { left: covered(thumbs.left), right: covered(thumbs.right) };
    this.pan = this.restingPan;
    this.pan = this.keepingPlayers(this.wantedPan());
  }

  get left(): number {
    return this.brawl.camera.x + this.pan;
  }

  tick(): void {
    const gap = this.wantedPan() - this.pan;
    const step = Math.sign(gap) * Math.max(0, Math.abs(gap) - SLACK) * EASE;
    this.pan = this.keepingPlayers(Math.abs(step) < 0.05 ? this.pan : this.pan + step);
  }

  /** From the screen's top left corner. */
  onScreen({ x, y, height }: Place): { x: number; y: number } {
    return { x: (x - this.left) * this.zoom, y: (y - height - this.top) * this.zoom };
  }

  private get restingPan(): number {
    return (VIEW.width - this.width) / 2;
  }

  /** The least change to `pan` that leaves `room` in the clear on each side of `x`, without going far past a wall. */
  private clearing(pan: number, x: number, room: number): number {
    const { width, thumbs, restingPan } = this;
    const [fromLeft, spared] = [
      x - this.brawl.camera.x,
      Math.min(room, (width - thumbs.left - thumbs.right) / 2),
    ];
    const clear = clamp(pan, fromLeft + spared - (width - thumbs.right), fromLeft - spared - thumbs.left);
    const spare = restingPan > 1 ? PAST_A_WALL : 0;
    const [least, most] = [-thumbs.left - spare, 2 * restingPan + thumbs.right + spare];
    return clamp(clear, Math.min(restingPan, least), Math.max(restingPan, most));
  }

  /** Stays put in a locked fight, and otherwise on the middle of the view, until the fight nears a thumb or an edge. */
  private wantedPan(): number {
    const { brawl, pan, restingPan } = this;
    return this.clearing(brawl.camera.locked ? pan : restingPan, middleOfFight(brawl), ELBOW_ROOM);
  }

  /** Two players far apart cannot both be kept from under the thumbs, but they are kept in the picture. */
  private keepingPlayers(pan: number): number {
    const { brawl, width } = this;
    const xs = playersOf(brawl).map(({ x }) => x - brawl.camera.x);
    const least = Math.min(VIEW.width, Math.max(...xs) + LEAST_MARGIN) - width;
    const most = Math.max(0, Math.min(...xs) - LEAST_MARGIN);
    return clamp(this.clearing(pan, middleOfPlayers(brawl), LEAST_MARGIN), least, most);
  }
}

const hasTwoPlayers = (brawl: Brawl) => brawl.setup.partner === 'human';
const playersOf = (brawl: Brawl) => brawl.heroes.slice(0, hasTwoPlayers(brawl) ? 2 : 1);

function middleOfPlayers(brawl: Brawl): number {
  const players = playersOf(brawl);
  return players.reduce((sum, { x }) => sum + x, 0) / players.length;
}

function middleOfFight(brawl: Brawl): number {
  const x = middleOfPlayers(brawl);
  let [pull, weights] = [0, 0];
  for (const foe of brawl.fighters) {
    if (foe.team === 'hero' || foe.hp <= 0) continue;
    const weight = Math.max(0, 1 - Math.abs(foe.x - x) / LEAN.sight);
    pull += (foe.x - x) * weight;
    weights += weight;
  }
  if (weights === 0) return x + (brawl.showsGo ? LEAN.onward : 0);
  return x + clamp((LEAN.share * pull) / weights, -LEAN.most, LEAN.most);
}
