import { itemAt } from '../../../rules/board.ts';
import type { Item } from '../../../rules/game.ts';
import { type Cell, DIRECTIONS, type Direction, OUTSIDE, opposite } from '../../../rules/grid.ts';
import { ITEM_TRAITS } from '../../../rules/modifiers.ts';
import { isFixed } from '../../../rules/terrain.ts';
import type { Chart } from './chart.ts';

const PULL_COST = 2;

export interface Target {
  readonly item: Item;
  /** How to push it, and the cell that must be clear for that. */
  readonly push?: { readonly way: Direction; readonly onto: Cell };
}

/** Where the snake has reason to go: to a prize, or to push a crate one cell nearer to its goal. */
export class Targets {
  /** For the latest goal, one more than the pushes that it takes to get there from each cell, or else 0. */
  private readonly pushes: Int32Array;
  private readonly queue: Int32Array;
  /** What they were counted for. */
  private counted: { layout?: string; crate?: Item } = {};
  private readonly chart: Chart;

  constructor(chart: Chart) {
    this.chart = chart;
    this.pushes = new Int32Array(chart.clearAt.length);
    this.queue = new Int32Array(chart.clearAt.length);
  }

  all(): Target[] {
    const items = [...this.chart.game.items.values()];
    const targets: Target[] = items
      .filter(({ kind }) => ITEM_TRAITS[kind].nature === 'prize')
      .map((item) => ({ item }));
    const crate = this.chooseCrate(items.filter(({ kind }) => ITEM_TRAITS[kind].pushedTo));
    const goal = crate && items.find((item) => isGoalOf(crate, item));
    if (!goal) return targets;
    const { counted } = this;
    const layout = `${goal.cell} ${this.spell()} ${items.filter(stopsCrate).length}`;
    if (counted.layout !== layout || (counted.crate !== crate && this.pushes[crate.cell] === 0))
      this.countPushes(goal, crate);
    this.counted = { layout, crate };
    return [...targets, ...this.pushesOf(crate)];
  }

  private chooseCrate(crates: readonly Item[]): Item | undefined {
    return crates.toSorted((a, b) => servingOf(a) - servingOf(b))[this.spell() % crates.length];
  }

  /** It works on one crate at a time. If a long spell brings no meal, it turns to the next. */
  private spell(): number {
    const { steps, lastMealStep, bodies } = this.chart.game;
    return Math.floor((steps - lastMealStep) / bodies.length);
  }

  private pushesOf(item: Item): Target[] {
    const { chart, pushes } = this;
    return DIRECTIONS.map((way) => ({ item, push: { way, onto: chart.next(item.cell, way) } })).filter(
      ({ push }) => pushes[push.onto]! > 0 && pushes[push.onto]! < pushes[item.cell]!,
    );
  }

  /** Pulls the crate away from its goal, until it comes to where it is. */
  private countPushes(goal: Item, crate: Item): void {
    const { chart, pushes, queue } = this;
    const isClear = (cell: Cell) => cell !== OUTSIDE && !isFixed(itemAt(chart.game, cell));
    const canHoldCrate = (cell: Cell) => cell === crate.cell || !stopsCrate(itemAt(chart.game, cell));
    let reached = 1;
    pushes.fill(0);
    pushes[(queue[0] = goal.cell)] = 1;
    for (let at = 0; at < reached && pushes[crate.cell] === 0; at++) {
      for (let turn = 0; turn < 4; turn++) {
        const back = opposite(turn as Direction);
        const from = chart.next(queue[at]!, back);
        if (pushes[from] !== 0 || !canHoldCrate(from) || !isClear(chart.next(from, back))) continue;
        pushes[from] = pushes[queue[at]!]! + 1;
        queue[reached++] = from;
      }
    }
    chart.effort.spend(PULL_COST * reached);
  }
}

const stopsCrate = (item?: Item) =>
  item !== undefined && !ITEM_TRAITS[item.kind].givesWay && !ITEM_TRAITS[item.kind].goesWithTail;
const servingOf = (item: Item) => ('serving' in item ? item.serving : -1);
const isGoalOf = (crate: Item, item: Item) =>
  item.kind === ITEM_TRAITS[crate.kind].pushedTo && servingOf(item) === servingOf(crate);
