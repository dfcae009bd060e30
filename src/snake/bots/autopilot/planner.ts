import type { Cell } from '../../rules/grid.ts';
import { Forecast } from './forecast.ts';
import { Guide } from './guide.ts';
import { lapFrom } from './lap.ts';
import { roundFrom } from './streets.ts';
import type { Trail } from './trail.ts';

export const P = {
  w: 1.5,
  c: 0,
  first: 12000,
  each: 500,
  rolls: 12,
  extra: 6,
  sw: 0.15,
  margin: 8,
  fresh: 0.3,
  keep: 0.7,
  seg: 12,
  tight: 0.5,
  age: 0,
  fg: 1,
  loop: 0,
  lc: 0,
  g0: 0.4,
  g1: 0.3,
  a: 0,
  b: 0,
};

export class Planner {
  /** The cells still to enter, the food first. */
  route: Cell[] = [];
  private cost = 0;
  private proxy = 0;
  private readonly trail: Trail;
  private readonly guide: Guide;
  private readonly forecast: Forecast;
  private readonly isFood: Uint8Array;
  private readonly draft: Int32Array;
  private readonly habit: Int32Array;
  private readonly keys: Int32Array;
  private foods: readonly Cell[] = [];
  private credit = 0;
  private seed = 1;
  private seen = new Set<number>();

  constructor(trail: Trail) {
    const { cells } = trail.streets;
    this.trail = trail;
    this.isFood = new Uint8Array(cells + 1);
    this.guide = new Guide(trail);
    this.forecast = new Forecast(trail, this.isFood);
    this.draft = new Int32Array(2 * cells + 2);
    this.habit = new Int32Array(cells).fill(-1);
    this.keys = new Int32Array(cells).map(() => this.random() * 2 ** 30);
  }

  private random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return (this.seed >>> 8) / 2 ** 24;
  }

  begin(foods: readonly Cell[]): void {
    const { trail, isFood } = this;
    for (const food of this.foods) isFood[food] = 0;
    for (const food of foods) isFood[food] = 1;
    this.foods = foods;
    this.seen.clear();
    this.cost = this.proxy = Infinity;
    this.credit = P.first;
    this.paid = 0;
    this.loops = [];
    this.search();
    if (this.route.length > 0) return;
    let size = 0;
    for (const cell of lapFrom(trail)) {
      trail.tryStep((this.draft[size++] = cell));
      if (isFood[cell]) break;
    }
    this.judge(size, true);
    trail.rewind();
  }
  paid = 0;
  loops: number[] = [];
  loopAt = new Int32Array(140000);
  bestLoops: number[] = [];
  advance(): number {
    const l = this.bestLoops.pop()!;
    if (l > 0) this.loops.push(l);
    const next = this.route.pop()!;
    this.trail.step(next);
    return next;
  }

  private judge(size: number, lap = false): void {
    const { trail, draft, forecast } = this;
    let hash = 0;
    for (let at = 0; at < size; at++)
      hash = (hash + Math.imul(this.keys[draft[at]!]!, 2 * (size - at) + 1)) | 0;
    hash >>= 2;
    if (this.seen.has(hash)) return;
    this.seen.add(hash);
    const { targets } = trail.streets;
    const tailTime = trail.tailTimeAt(trail.now) - 1;
    // exposed lanes
    let exposed = 0;
    if (P.c) {
      const { postTimes } = trail;
      const list = (this.postList ??= Int32Array.from(new Set(trail.streets.posts)));
      for (let i = 0; i < list.length; i++) {
        const life = postTimes[list[i]!]! - tailTime;
        if (life > 0) exposed += P.age ? (life / trail.length) * 2 : 1;
      }
      this.credit -= list.length / 8;
    }
    let loop = 0;
    if (lap) this.loopAt.fill(0, 0, size);
    for (let at = 0; at < size; at++)
      if (this.loopAt[at]! > tailTime) loop += P.lc + P.loop * (this.loopAt[at]! - tailTime);
    for (const l of this.loops) if (l > tailTime) loop += P.lc + P.loop * (l - tailTime);
    const own =
      trail.now +
      P.c * exposed +
      loop * (P.a ? (P.a * trail.length) / (trail.streets.cells - trail.length) : 1);
    if (own > this.proxy + P.margin) return;
    trail.length++;
    forecast.work = 0;
    const cost =
      own + P.w * forecast.run(false, (this.cost - own) / P.w + 1e-6, Math.round(P.fg * trail.length));
    this.credit -= forecast.work;
    trail.length--;
    if (cost >= this.cost) return;
    this.cost = cost;
    this.proxy = own;
    for (const cell of this.route) this.habit[cell] = -1;
    this.route = [];
    this.bestLoops = [];
    for (let at = size - 1; at >= 0; at--) {
      this.route.push(draft[at]!);
      this.bestLoops.push(this.loopAt[at]!);
      if (at + 1 < size) this.habit[draft[at]!] = draft[at + 1]!;
    }
  }
  postList?: Int32Array;

  improve(): void {
    const { trail, forecast } = this;
    this.credit += P.each;
    if (this.credit <= 0) return;
    {
      const r = roundFrom(trail.head),
        t = trail.tailTimeAt(trail.now + 1);
      if (!trail.allows(r, t, 2 ** 30) || !trail.allows(r + 1, t, 2 ** 30)) {
        this.credit = Math.min(this.credit, 4 * P.first);
        return;
      }
    }
    this.search();
  }

  private search(): void {
    const { trail, forecast } = this;
    while (this.credit > 0) {
      const u = this.random();
      const grace =
        u < P.g0
          ? 0
          : u < P.g0 + P.g1
            ? trail.length
            : Math.floor(this.random() * this.random() * trail.length);
      forecast.work = 0;
      const soonest = forecast.run(true, Infinity, grace);
      this.credit -= forecast.work;
      const steps =
        this.random() < P.tight
          ? soonest + Math.floor(this.random() * P.extra)
          : soonest + Math.floor(this.random() * (Math.max(0, this.route.length - soonest) + P.extra));
      const loopTime = trail.tailTimeAt(trail.now + steps) + grace;
      if (this.route.length && steps > this.route.length + P.margin + 4) continue;
      this.credit -= 20 + this.guide.aim(this.foods, steps, loopTime);
      for (let roll = 0; roll < P.rolls; roll++) this.roll(steps, loopTime);
    }
  }

  private roll(steps: number, loopTime: number): void {
    const { trail, isFood, draft, route, habit } = this;
    const { targets, cells } = trail.streets;
    const { distances } = this.guide;
    const kept = this.random() < P.fresh ? 0 : Math.floor(this.random() * route.length);
    let size = 0;
    for (; size < kept; size++) {
      trail.tryStep((draft[size] = route[route.length - 1 - size]!));
      this.loopAt[size] = this.bestLoops[route.length - 1 - size]!;
    }
    const most = Math.min(2 * cells, (route.length || 2 * steps) + P.margin + 4);
    const wild = this.random() < P.keep ? kept + 1 + this.random() * P.seg : most;
    let hand = Math.floor(this.random() * 3);
    while (size < most) {
      const round = roundFrom(trail.head);
      const a = targets[round]!,
        b = targets[round + 1]!;
      const tailTime = trail.tailTimeAt(trail.now + 1);
      const { cellTimes, postTimes } = trail;
      const { postsAhead } = trail.streets;
      const neck = trail.length === 2 ? trail.now - 1 : -1;
      const freeA = cellTimes[a]! < tailTime - isFood[a]! && cellTimes[a] !== neck,
        freeB = cellTimes[b]! < tailTime - isFood[b]! && cellTimes[b] !== neck;
      let canA = freeA,
        canB = freeB;
      const pa = postTimes[postsAhead[round]!]!,
        pb = postTimes[postsAhead[round + 1]!]!;
      if (freeA && freeB && pa < loopTime !== pb < loopTime) {
        canA = pa < loopTime;
        canB = !canA;
      }
      let next = canA ? a : b;
      if (canA && canB) {
        const da = distances[a]!,
          db = distances[b]!;
        const spare = steps - size - 1;
        if (this.random() < P.sw) hand = Math.floor(this.random() * 3);
        const old = habit[trail.head]!;
        if (da !== db && (da > spare || db > spare)) next = da < db ? a : b;
        else if (size >= wild && old >= 0) next = old;
        else if (hand < 2 && size < wild) next = hand ? a : b;
        else next = da < db ? a : da > db ? b : this.random() < 0.5 ? a : b;
      } else if (!canA && !canB) break;
      this.loopAt[size] = freeA && freeB ? (next === a ? pa : pb) : 0;
      trail.tryStep((draft[size++] = next));
      if (isFood[next]) {
        this.judge(size);
        break;
      }
    }
    this.credit -= 5 + size;
    trail.rewind();
  }
}
