import { autopilot } from '../../../src/games/snake/bots/autopilot/index.ts';
import { sightOf } from '../../../src/games/snake/bots/bot.ts';
import { loadModifiers } from '../../../src/games/snake/rules/modifiers.ts';
import { startGame } from '../../../src/games/snake/rules/start.ts';
import { step } from '../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../src/games/snake/setups/choice.ts';
import { frameCost } from '../frame-cost.ts';
import { GAME, type Phone, STOCK } from '../lab.ts';
import { type Group, ratioOf } from '../row.ts';
import { longestTaskMs } from './frames.ts';

const TIMED_STEPS = 3000;
const REPEATS = 5;

const fastForward = ({ page }: Phone) => page.getByRole('combobox').selectOption('1000');

export const bots: Group = async function* (lab) {
  let seed = 2_000_000;
  await loadModifiers(['crates']);
  const { moveUs, slowestMs, longest, duel, stock } = await lab.medians({
    moveUs: async () => meanMoveUs(++seed),
    slowestMs: async () => slowestMoveMs('size=256x256&mods=crates', seed),
    longest: () => longestTaskMs(lab, `${GAME}#/snake?preset=console&pilot=on`, fastForward, false),
    duel: frameCost(lab, `${GAME}#/duel?seats=hard,hard,medium,easy`),
    stock: frameCost(lab, STOCK),
  });
  yield { measure: 'autopilot, a move on 30x30', target: 25, value: moveUs, unit: ' µs' };
  yield {
    measure: 'autopilot, slowest move on 256x256 with crates',
    target: 8,
    value: slowestMs,
    unit: ' ms',
  };
  yield {
    measure: 'longest task with the autopilot at 1000× on 64x48',
    target: 16,
    value: longest,
    unit: ' ms',
  };
  yield { measure: 'a frame of a four-bot duel, against stock', ...ratioOf(duel, stock) };
};

function meanMoveUs(seed: number): number {
  const game = startGame(setupOf(readChoice('size=30x30&length=1'), seed));
  const bot = autopilot(sightOf(game), 0);
  const startMs = performance.now();
  while (!game.end) step(game, [bot.choose()]);
  return (1000 * (performance.now() - startMs)) / game.steps;
}

/** In CPU time. Each move counts at its best over some repeats of one game, which leaves out compiling and collecting. */
function slowestMoveMs(options: string, seed: number): number {
  const bestMs = new Float64Array(TIMED_STEPS);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const game = startGame(setupOf(readChoice(options), seed));
    const bot = autopilot(sightOf(game), 0);
    while (!game.end && game.steps < TIMED_STEPS) {
      const start = process.cpuUsage();
      const way = bot.choose();
      const { user, system } = process.cpuUsage(start);
      bestMs[game.steps] = Math.min(bestMs[game.steps] || Infinity, (user + system) / 1000);
      step(game, [way]);
    }
  }
  return Math.max(...bestMs);
}
