/** The last level of each chapter. In a picture, `R` is the rival's head, `r` its body and `+` one of its spots. */
import type { RivalSetup } from '../../modifiers/rival/habits/rival.ts';
import { DIRECTIONS, neighbour, opposite } from '../../rules/grid.ts';
import { rowsOf } from '../../setups/picture.ts';
import type { Design } from '../chapters/design.ts';
import type { Chapter } from '../levels.ts';

type Terms = Pick<RivalSetup, 'name'> & Partial<Pick<RivalSetup, 'feats' | 'appetite'>>;

export function against({ name, feats = 0, appetite = 0 }: Terms, design: Design): Design {
  const rows = rowsOf(design.picture);
  const [marks, size] = [rows.flat(), { width: rows[0]!.length, height: rows.length }];
  const cellsMarked = (wanted: string) => [...marks.keys()].filter((cell) => marks[cell] === wanted);
  const head = marks.indexOf('R');
  const heading = opposite(DIRECTIONS.find((way) => marks[neighbour(size, head, way)] === 'r')!);
  const start = { head, heading, length: cellsMarked('r').length + 1 };
  const rival = { name, start, feats, appetite, spots: cellsMarked('+') };
  return { ...design, setup: { ...design.setup, mods: [...(design.setup.mods ?? []), 'rival'], rival } };
}

export const RIVAL_DESIGNS: Record<Chapter, Design> = {
  river: against(
    { name: 'puddle', appetite: 10 },
    {
      id: 'rapids',
      idea: 'Out-eat a rival that naps after each meal, by leaving it the foods that it will reach first.',
      setup: { stepMs: 230, goal: 10, foods: 3, seed: 264 },
      starSteps: [59, 95],
      picture: `
      # # . . . . . . . # #
      # . . . . . R r r r #
      . . . . . . . . . . .
      . . . . . . . . . . .
      . . # # . . . . . . .
      . . # # . . . . . . .
      . . . . . . . . . . .
      . . . . . . . # # . .
      . . . . . . . # # . .
      . . . . . . . . . . .
      . . . . . . . . . . .
      # . o o > . . . . . #
      # # . . . . . . . # #`,
    },
  ),
  bamboo: against(
    { name: 'tusk', feats: 4 },
    {
      id: 'thicket',
      idea: 'Be the bait for a rival that charges on sight, with a stalk behind you, and stay short enough to dodge.',
      setup: { stepMs: 210, foods: 2, seed: 1 },
      starSteps: [88, 150],
      picture: `
      # # . . . . . . . . . # #
      # . . . . . + . . . . . #
      . . . . . . . . . . . . .
      . . + . . . . . . . + . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . r . . . . . .
      . + . . . . r . . . . + .
      . . . . . . r . . . . . .
      . . . . . . R . . . . . .
      . . . . . . . . . . . . .
      . . . + . . . . . + . . .
      o o > . . . . . . . . . .
      # . . . . . . . . . . . #
      # # . . . . + . . . . # #`,
    },
  ),
  town: against(
    { name: 'magpie', feats: 4, appetite: 5 },
    {
      id: 'nightMarket',
      idea: 'Loiter by the coin in each dead end, so that a thief who wants whatever is nearest to you runs in for it.',
      setup: { stepMs: 200, foods: 2, seed: 6 },
      starSteps: [76, 100],
      picture: `
      # # # # # # + # # # # # #
      # # . . . # . # . . . # #
      . . . . . . . . . . . . .
      . . . . . . . . R r r r .
      . . . # # . . . # # . . .
      . . . . . . . . . . . . .
      # # . . . . . . . . . # #
      + . . . . . . . . . . . +
      # # . . . . . . . . . # #
      . . . . . . . . . . . . .
      . . . # # . . . # # . . .
      . o o > . . . . . . . . .
      . . . . . . . . . . . . .
      # # . . . # . # . . . # #
      # # # # # # + # # # # # #`,
    },
  ),
  caves: against(
    { name: 'hush', feats: 70 },
    {
      id: 'quarry',
      idea: 'Wear out a blind hunter that flies to your last meal, by always eating at the far end of the cave from it.',
      setup: { stepMs: 190, foods: 4, seed: 6 },
      starSteps: [111, 130],
      picture: `
      # # # . . . r . . . # # #
      # . . . . . r . . . . . #
      . . . . . . R . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . # # # . . . . .
      # . . . . # # # . . . . #
      # # . . . . . . . . . # #
      # . . . . # # # . . . . #
      . . . . . # # # . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . o o > . . . . . . . . .
      # . . . . . . . . . . . #
      # # # . . . . . . . # # #`,
    },
  ),
  peaks: against(
    { name: 'flurry', feats: 3, appetite: 16 },
    {
      id: 'dragonGate',
      idea: 'Grow long enough to ring a rival that freezes when you are near, on a summit whose edges are open.',
      setup: { mods: ['wrap'], stepMs: 180, foods: 3, seed: 3 },
      starSteps: [98, 160],
      picture: `
      # # . . . . # . . . . # #
      # . . . . . . . . . . . #
      . . . . . . . . R r r . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      # . . . . . # . . . . . #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . o o > . . . . . . . .
      # . . . . . . . . . . . #
      # # . . . . # . . . . # #`,
    },
  ),
  sky: against(
    { name: 'king', feats: 5 },
    {
      id: 'dragonKing',
      idea: 'Draw out fire, a charge and a hunt in turn, and after each reach the pearl at the tail before he recovers.',
      setup: { stepMs: 185, foods: 2, seed: 6 },
      starSteps: [136, 220],
      picture: `
      # # # . . . . . . . # # #
      # . r r r r r r r r R . #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . # . . . . . # . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      # . . . . . . . . . . . #
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . # . . . . . # . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      # . o o > . . . . . . . #
      # # # . . . . . . . # # #`,
    },
  ),
};

export const rivalOf = (chapter: Chapter) => RIVAL_DESIGNS[chapter].setup.rival!.name;
