import { roundSetup } from '../../src/games/snake/duel/rounds.ts';
import { loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { setupOf } from '../../src/games/snake/setups/choice.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import { type Contest, type Options, readOptions } from './options.ts';
import { SILENCE_MS } from './outside-bot.ts';
import { type Result, play } from './play.ts';
import { playerNamed } from './players.ts';
import { hideProgress, showProgress } from './progress.ts';
import { rungSummaryOf, summaryOf } from './summary.ts';

/** Waits until the line is written, so that neither a slow reader nor the exit loses it. */
const print = (text: string, stream: NodeJS.WriteStream = process.stdout) =>
  new Promise((resolve) => stream.write(`${text}\n`, resolve));

/** Returns whether the output has been closed. */
async function simulate(options: Options, { names, duel }: Contest): Promise<boolean> {
  const { choice, games, firstSeed } = options;
  const setupFor = (seed: number) => (duel ? roundSetup(duel, seed) : setupOf({ ...choice, seed }, seed));
  const players = names.map((name) => playerNamed(name, options.think));
  await loadModifiers(setupFor(firstSeed).mods);
  const results: Result[] = [];
  for (let done = 0; done < games; done++) {
    showProgress(done, games);
    const setup = setupFor(firstSeed + done);
    const result = await play(setup, players, options.maxSteps, options.trace).finally(hideProgress);
    for (const seat of result.line.forfeits ?? []) {
      const silence = `was silent for ${SILENCE_MS / 1000} s`;
      await print(
        `seed ${setup.seed}: seat ${seat} (${names[seat]}) ${silence}, and forfeits.`,
        process.stderr,
      );
    }
    if (!options.json) results.push(result);
    else if (await print(JSON.stringify({ ...result.line, seats: options.ladder && names }))) return true;
  }
  return !options.json && !!(await print((options.ladder ? rungSummaryOf : summaryOf)(results, names)));
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  const options = readOptions();
  for (const contest of options.contests) if (await simulate(options, contest)) break;
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  await print(`error: ${error.message}`, process.stderr);
  process.exitCode = 1;
}
// An outside bot is still waiting for its next line, and is ended by the exit.
process.exit();
