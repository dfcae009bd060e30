import { autopilot } from '../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../src/games/snake/bots/bot.ts';
import { DIRECTIONS, DIRECTION_NAMES } from '../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../src/games/snake/rules/modifiers.ts';
import { randomStream } from '../../../src/games/snake/rules/random.ts';
import {
  type RunRecord,
  directionOfTurn,
  emptyRecord,
  recordStep,
  recordUntil,
  replay,
} from '../../../src/games/snake/rules/record.ts';
import { startGame } from '../../../src/games/snake/rules/start.ts';
import { step } from '../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../src/games/snake/setups/choice.ts';
import { writeRunCode } from '../../../src/games/snake/storage/run-code.ts';
import { frameCost, playOn } from '../frame-cost.ts';
import { GAME, type Phone } from '../lab.ts';
import { type Group, ratioOf } from '../row.ts';

/** Each of these clashes with one that is kept. Of those that serve the food, `burst` serves the most. */
const LEFT_OUT = ['portal', 'crates', 'tally', 'dice', 'peaceful'];
const HEAVIEST = `maze=terraces&mods=${MODIFIER_NAMES.filter((name) => !LEFT_OUT.includes(name)).join()}`;
/** By this meal there are 24 foods, and some of all that meals bring. */
const MEASURED_MEAL = 6;
/** The page plays this part of the run, so that the meal falls among the frames that are timed. */
const STEPS_AROUND_MEAL = { before: 28, after: 45 };
const MOST_STEPS_BACK = 24;
const TIMED_STEPS = 5000;

export const variety: Group = async function* (lab) {
  await loadModifiers(MODIFIER_NAMES);
  for (const size of ['16x18', '256x256']) {
    const { record, mealStep } = runThatEats(`size=${size}&${HEAVIEST}`);
    const code = await writeRunCode({
      record: recordUntil(record, mealStep - STEPS_AROUND_MEAL.before),
      stats: { assisted: true, rewound: false },
    });
    const headings = record.turns.map((turn) => DIRECTION_NAMES[directionOfTurn(turn)]);
    const follow = ({ page }: Phone) => page.evaluate((all) => probe.follow(all), headings);
    async function checkThatItAte({ page }: Phone): Promise<void> {
      const { step: reached, end } = await page.evaluate(() => papercoil.state());
      if (end || reached < mealStep)
        throw new Error(
          `The run was at step ${reached} (${end ?? 'alive'}), with a meal due at ${mealStep}.`,
        );
    }
    const { ours, classic, stepUs } = await lab.medians({
      ours: frameCost(lab, `${GAME}#/practice/${code}`, follow, { isPaced: true, finish: checkThatItAte }),
      classic: frameCost(lab, `${GAME}#/snake?seed=1`, playOn, { isPaced: true }),
      stepUs: async () => meanStepUs(record),
    });
    yield { measure: `a step with the heaviest mix on ${size}`, value: stepUs, unit: ' µs' };
    yield {
      measure: `a frame with the heaviest mix on ${size}, against Classic`,
      must: 2,
      ...ratioOf(ours, classic),
    };
  }
};

/**
 * A run of the autopilot's that outlives the measured meal, with a turn for every step. It seldom lasts
 * long in this mix, so after each crash it goes back a little and takes another way.
 */
function runThatEats(options: string): { record: RunRecord; mealStep: number } {
  const draw = randomStream(1, 'bench', 0);
  let record = emptyRecord(setupOf(readChoice(options), 1));
  let mealStep = Infinity;
  for (;;) {
    const game = replay(record, startGame(record.setup));
    const bot = autopilot(sightOf(game), 0);
    if (game.eaten < MEASURED_MEAL) mealStep = Infinity;
    for (let turn = DIRECTIONS[draw(DIRECTIONS.length)]!; !game.end; turn = bot.choose()) {
      recordStep(record, [turn]);
      step(game, [turn]);
      if (game.eaten >= MEASURED_MEAL) mealStep = Math.min(mealStep, game.steps);
      if (!game.end && game.steps >= mealStep + STEPS_AROUND_MEAL.after) return { record, mealStep };
    }
    record = recordUntil(record, Math.max(0, record.steps - 1 - draw(MOST_STEPS_BACK)));
  }
}

function meanStepUs(record: RunRecord): number {
  const games = Array.from({ length: Math.ceil(TIMED_STEPS / record.steps) }, () => startGame(record.setup));
  const startMs = performance.now();
  for (const game of games) replay(record, game);
  return (1000 * (performance.now() - startMs)) / (games.length * record.steps);
}
