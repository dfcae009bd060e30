import type { Transaction } from '../../../platform/transaction.ts';
import { type Size, turned } from '../rules/grid.ts';
import { hasTrait } from '../rules/modifiers.ts';
import { type RunRecord, directionOfTurn } from '../rules/record.ts';
import { lengthOf } from '../rules/snake.ts';
import type { RunState } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import { BOARD_SIZES } from '../setups/presets.ts';
import { type Totals, achievements, combineTotals, peacefulTotals, readTotals } from '../storage/records.ts';
import { achievementWords } from './words.ts';

export type AchievementName = keyof typeof achievementWords;

/** These are earned by seals, and not by any one run. */
export type PuzzleAchievement = 'firstSeal' | 'fullPack' | 'goldsmith' | 'sevenDays' | 'allEighty';
/** And these by the Journey's stars. */
export type JourneyAchievement = 'journeysEnd' | 'everyStar';
type RunAchievement = Exclude<AchievementName, PuzzleAchievement | JourneyAchievement>;

export interface FinishedRun extends RunState {
  readonly beatGhost: boolean;
}

type Test = (run: FinishedRun, totals: Totals) => boolean;

const areaOf = ({ width, height }: Size) => width * height;

const feat =
  (foods: number, test: Test = () => true): Test =>
  (run, totals) =>
    run.game.eaten >= foods && test(run, totals);

const filled = (atLeast: number) =>
  feat(1, ({ game }) => game.end === 'won' && game.freeCells === 0 && lengthOf(game.snakes[0]!) >= atLeast);

function turnsOneWay({ setup, turns }: RunRecord): boolean {
  const headings = [setup.starts[0]!.heading, ...turns.map(directionOfTurn)];
  return new Set(headings.slice(1).map((heading, index) => turned(heading, -headings[index]!))).size === 1;
}

const TESTS: Record<RunAchievement, Test> = {
  firstBite: feat(1),
  peckish: feat(25),
  hungry: feat(50),
  ravenous: feat(100),
  halfMoon: feat(
    1,
    ({ game }) => 2 * lengthOf(game.snakes[0]!) >= Math.max(areaOf(game.setup), areaOf(BOARD_SIZES.medium)),
  ),
  fullHouse: filled(25),
  fullMoon: filled(areaOf(BOARD_SIZES.small)),
  swift: feat(25, ({ game }) => game.setup.stepMs <= 90),
  blur: feat(25, ({ game }) => game.setup.stepMs <= 50),
  sprinter: feat(25, ({ game, stats }) => game.setup.foods === 1 && stats.splitsMs[0]! <= 60_000),
  marathon: feat(50, ({ stats }) => stats.elapsedMs >= 600_000),
  fewCuts: feat(20, ({ game, record }) => record.turns.length < 1.8 * game.eaten),
  oneWay: feat(10, ({ record }) => turnsOneWay(record)),
  fasting: feat(0, ({ game }) => game.eaten === 0 && game.steps >= 300),
  twoHeaded: feat(30, ({ game }) => game.setup.mods.includes('flip')),
  medley: feat(25, ({ game }) => game.setup.mods.length >= 3),
  ghostHunter: ({ beatGhost }) => beatGhost,
  regular: (_, { runs }) => runs >= 100,
  orchard: (_, { foods }) => foods >= 1000,
  harvest: (_, { foods }) => foods >= 10_000,
};

export const ACHIEVEMENT_NAMES = Object.keys(achievementWords) as AchievementName[];

/** Keeps the achievements that a finished run earns, and returns the new ones. Only a run that could be lost counts. */
export async function grantAchievements(store: Transaction, run: FinishedRun): Promise<AchievementName[]> {
  if (!setsRecords(run.stats) || hasTrait(run.game.setup.mods, 'cannotBeLost')) return [];
  const totals = combineTotals(
    await readTotals(store),
    await readTotals(store, peacefulTotals),
    (all, part) => all - part,
  );
  return grant(
    store,
    (Object.keys(TESTS) as RunAchievement[]).filter((name) => TESTS[name](run, totals)),
  );
}

/** Keeps these achievements, and returns those that are new. */
export async function grant(
  store: Transaction,
  deserved: readonly AchievementName[],
): Promise<AchievementName[]> {
  const held = await store.all(achievements);
  const earned = deserved.filter((name) => !held.has(name));
  for (const name of earned) store.put(achievements, name, Date.now());
  return earned;
}
