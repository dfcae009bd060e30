import type { Arena, Spot } from '../arena.ts';
import { type FillBound, fillBoundIn } from '../chambers.ts';
import { PositionTable, WAYS_A_SLOT, scrambled } from './position-table.ts';
import { Survey, WIDEST_BOARD } from './survey.ts';

const ENDLESS = 1e9;
/** Once the snakes are apart, any lead is nearly a win, and each spot of it makes that surer. */
const APART = { lead: 80, spot: 35 };
/** Worse than an even game. Were it much worse, the threat of one would drive the bot off its ground. */
const DRAW = -50;
/** To lose by one spot takes perfect play from the rival, so the bot would rather risk that than offer a draw now. */
const DRAW_NOW = -(APART.lead + APART.spot + 1);
const FIRST_SCORE = 1 << 24;

/** Searches run one at a time, and share this rather than make garbage of it. */
const table = new PositionTable();

export const suitsBlockadeSearch = ({ trails, runners, stride }: Arena) =>
  trails && runners.length === 2 && stride - 2 <= WIDEST_BOARD;

/** Alpha-beta for two snakes that leave trails. The rival is taken to know the bot's move. */
export class BlockadeSearch {
  isCutShort = false;
  reachedHorizon = false;
  private readonly survey: Survey;
  private readonly fillBound: FillBound;
  /** With the snakes apart, walls alone bound each one's ground. */
  private readonly noClaims: Uint8Array;
  /** For the bot and then the rival, how well each move from each spot has done. */
  private readonly history: Int32Array;
  private readonly arena: Arena;
  private readonly isTimeUp: () => boolean;

  constructor(arena: Arena, isTimeUp: () => boolean) {
    this.arena = arena;
    this.isTimeUp = isTimeUp;
    this.survey = new Survey(arena);
    this.fillBound = fillBoundIn(arena);
    this.noClaims = new Uint8Array(arena.opensAt.length);
    this.history = new Int32Array(arena.opensAt.length * 8);
    table.clear();
  }

  worthOf(spot: Spot, depth: number, toBeat: number): number {
    const { me, runners, offsets } = this.arena;
    const rival = runners[1]!.head;
    const memo = this.slotOf(me.head, rival, 0) * WAYS_A_SLOT + 1 + offsets.indexOf(spot - me.head);
    const worth = this.worstReply(spot, rival, 0, depth, Math.max(toBeat, -ENDLESS), ENDLESS, memo);
    return this.arena.isContested(spot) ? Math.min(worth, DRAW_NOW) : worth;
  }

  /** `trails` is a hash of the spots filled so far. */
  private bestMove(
    head: Spot,
    rival: Spot,
    trails: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const slot = this.slotOf(head, rival, trails);
    if (table.settled[slot] === 1 || this.isCutShort) return table.worths[slot]!;
    if (depth <= 0) {
      this.reachedHorizon = true;
      return table.worths[slot]!;
    }
    const memo = slot * WAYS_A_SLOT;
    let best = -ENDLESS;
    let bestWay = -1;
    for (let ways = this.waysInOrder(head, 0, memo); ways !== 0 && best < beta; ways >>= 3) {
      const way = ways & 3;
      const spot = head + this.arena.offsets[way]!;
      const floor = Math.max(alpha, best);
      // A later move is first tried a step less deeply, only to see whether it might be better.
      let worth =
        bestWay >= 0 && depth > 1
          ? this.worstReply(spot, rival, trails, depth - 1, floor, floor + 1, memo + 1 + way)
          : ENDLESS;
      if (worth > floor) worth = this.worstReply(spot, rival, trails, depth, floor, beta, memo + 1 + way);
      if (worth <= best) continue;
      best = worth;
      bestWay = way;
    }
    if (best > alpha) this.remember(head, 0, memo, bestWay, depth);
    return best;
  }

  private worstReply(
    spot: Spot,
    rival: Spot,
    trails: number,
    depth: number,
    alpha: number,
    beta: number,
    memo: number,
  ): number {
    const { offsets, stride } = this.arena;
    const gap = Math.abs(spot - rival);
    let worst = gap === 1 || gap === stride ? DRAW : ENDLESS;
    let worstWay = -1;
    let isFirst = true;
    this.toggle(spot);
    for (let ways = this.waysInOrder(rival, 4, memo); ways !== 0 && worst > alpha; ways >>= 3) {
      const reply = rival + offsets[ways & 3]!;
      const ceiling = Math.min(beta, worst);
      const longer = trails ^ scrambled(spot) ^ scrambled(reply);
      this.toggle(reply);
      let worth =
        !isFirst && depth > 1
          ? this.bestMove(spot, reply, longer, depth - 2, ceiling - 1, ceiling)
          : -ENDLESS;
      if (worth < ceiling) worth = this.bestMove(spot, reply, longer, depth - 1, alpha, ceiling);
      this.toggle(reply);
      isFirst = false;
      if (worth >= worst) continue;
      worst = worth;
      worstWay = ways & 3;
    }
    this.toggle(spot);
    if (worst < beta && worstWay >= 0) this.remember(rival, 4, memo, worstWay, depth);
    return worst;
  }

  /** The position's slot in the table, where it is weighed if it is new. */
  private slotOf(head: Spot, rival: Spot, trails: number): number {
    const key = scrambled(trails ^ scrambled(~((head << 15) ^ rival)));
    const slot = table.slotOf(key);
    if (!table.claim(key)) return slot;
    this.isCutShort ||= this.isTimeUp();
    const canMeet = this.survey.flood(head, rival);
    table.settled[slot] = canMeet ? 0 : 1;
    table.worths[slot] = canMeet ? this.survey.lead() : this.worthApart(head, rival);
    return slot;
  }

  private worthApart(head: Spot, rival: Spot): number {
    const lead = this.fillBound(head, this.noClaims) - this.fillBound(rival, this.noClaims);
    return lead === 0 ? DRAW : Math.sign(lead) * APART.lead + lead * APART.spot;
  }

  private toggle(spot: Spot): void {
    this.survey.toggle(spot);
    this.arena.opensAt[spot]! ^= ENDLESS;
  }

  private remember(from: Spot, side: number, memo: number, way: number, depth: number): void {
    table.bestWays[memo] = way;
    this.history[from * 8 + side + way]! += depth * depth;
  }

  /** The open ways, best first from the lowest bits. Each has three bits, of which the third is set. */
  private waysInOrder(from: Spot, side: number, memo: number): number {
    const { opensAt, offsets } = this.arena;
    let ways = 0;
    for (let way = 0; way < 4; way++) {
      if (opensAt[from + offsets[way]!] !== 0) continue;
      const score = this.scoreOf(from, side, memo, way);
      let shift = 0;
      while (ways >> shift !== 0 && this.scoreOf(from, side, memo, (ways >> shift) & 3) >= score) shift += 3;
      ways = ((((ways >> shift) << 3) | 4 | way) << shift) | (ways & ((1 << shift) - 1));
    }
    return ways;
  }

  private scoreOf(from: Spot, side: number, memo: number, way: number): number {
    return table.bestWays[memo] === way ? FIRST_SCORE : this.history[from * 8 + side + way]!;
  }
}
