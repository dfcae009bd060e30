import { autopilot } from '../../../src/games/snake/bots/autopilot/index.ts';
import { type MakeBot, sightOf } from '../../../src/games/snake/bots/bot.ts';
import { DIRECTIONS, DIRECTION_NAMES, wrappedNeighbour } from '../../../src/games/snake/rules/grid.ts';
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
import { headCell, isIntoNeck } from '../../../src/games/snake/rules/snake.ts';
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

/** Takes the shortest way to a key or food, at any risk. On a large board the autopilot finds no route safe enough. */
const dasher: MakeBot = (sight, seat) => ({
  choose() {
    const snake = sight.snakes[seat]!;
    const ways = DIRECTIONS.filter((way) => !isIntoNeck(snake, way) && sight.outcomeOf(seat, way) === 'pass');
    const ahead = ways.map((way) => sight.adjacent(headCell(snake), way));
    const queue = [...sight.items.values()].flatMap(({ kind, cell }) => (/key|food/.test(kind) ? cell : []));
    const seen = new Uint8Array(sight.bodies.length);
    for (const cell of queue) {
      if (ahead.includes(cell)) return ways[ahead.indexOf(cell)]!;
      for (const way of DIRECTIONS) {
        const next = wrappedNeighbour(sight, cell, way);
        if (seen[next] === 0 && sight.isOpen(next)) queue.push(next);
        seen[next] = 1;
      }
    }
    return ways[0] ?? snake.heading;
  },
});

export const variety: Group = async function* (lab) {
  await loadModifiers(MODIFIER_NAMES);
  for (const [size, makeBot] of Object.entries({ '16x18': autopilot, '256x256': dasher })) {
    const { record, mealStep } = runThatEats(`size=${size}&${HEAVIEST}`, makeBot);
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
      target: 2,
      ...ratioOf(ours, classic),
    };
  }
};

/**
 * A run that outlives the measured meal, with a turn for every step. No bot lasts long in this
 * mix, so after each crash it goes back a little and takes another way.
 */
function runThatEats(options: string, makeBot: MakeBot): { record: RunRecord; mealStep: number } {
  const draw = randomStream(1, 'bench', 0);
  let record = emptyRecord(setupOf(readChoice(options), 1));
  let mealStep = Infinity;
  for (let [longest, setbacks] = [0, 0]; ; setbacks++) {
    const game = replay(record, startGame(record.setup));
    const bot = makeBot(sightOf(game), 0);
    if (game.eaten < MEASURED_MEAL) mealStep = Infinity;
    for (let turn = DIRECTIONS[draw(DIRECTIONS.length)]!; !game.end; turn = bot.choose()) {
      recordStep(record, [turn]);
      step(game, [turn]);
      if (game.eaten >= MEASURED_MEAL) mealStep = Math.min(mealStep, game.steps);
      if (!game.end && game.steps >= mealStep + STEPS_AROUND_MEAL.after) return { record, mealStep };
    }
    if (record.steps > longest) [longest, setbacks] = [record.steps, 0];
    // It may have been doomed for long, so it goes further back each time that it gets no further.
    record = recordUntil(record, Math.max(0, record.steps - 1 - draw(MOST_STEPS_BACK + setbacks)));
  }
}

function meanStepUs(record: RunRecord): number {
  const games = Array.from({ length: Math.ceil(TIMED_STEPS / record.steps) }, () => startGame(record.setup));
  const startMs = performance.now();
  for (const game of games) replay(record, game);
  return (1000 * (performance.now() - startMs)) / (games.length * record.steps);
}
