/** Proves the shortest solutions of puzzles. docs/puzzles.md says how to use it. */
import { program } from 'commander';
import { editor } from '../src/games/snake/editor/feature.ts';
import { puzzles } from '../src/games/snake/puzzles/feature.ts';
import { refuseOutsideLimits, solutionOf } from '../src/games/snake/puzzles/limits.ts';
import { puzzleNamed } from '../src/games/snake/puzzles/named.ts';
import { PACKED_PUZZLES } from '../src/games/snake/puzzles/packs/packs.ts';
import { solve } from '../src/games/snake/puzzles/solver/solve.ts';
import { loadModifiers } from '../src/games/snake/rules/modifiers.ts';
import type { Setup } from '../src/games/snake/rules/setup.ts';
import { features } from '../src/shell/feature.ts';
import { readAddress } from '../src/shell/links/address.ts';
import { linkIn } from '../src/shell/links/pasted.ts';
import { tidyLink } from '../src/shell/links/tidy-link.ts';
import { Refusal } from '../src/shell/refusal.ts';
import { parseCommandLine } from './command-line.ts';
import { readLevelCode } from './puzzles/read-level-code.ts';

const { all, json } = parseCommandLine(
  program
    .name('npm run -s solve --')
    .argument('[puzzles...]', 'a number from 1 to 80, a date, or a shared puzzle’s link')
    .option('--all', 'every numbered puzzle')
    .option('--json', 'one line for each puzzle: { puzzle, par, moves, states }'),
).opts<{ all?: true; json?: true }>();
if (!all === (program.args.length === 0)) program.error('error: name a puzzle, or else give --all');
features.push(puzzles, editor);

/** `puzzle` is its number, its date, or a shared puzzle's name. */
async function find(text: string): Promise<{ puzzle: number | string; setup: Setup }> {
  const { name, rest } = readAddress(tidyLink(/#|%23/.test(text) ? linkIn(text) : `#/puzzle/${text}`));
  if (name === 'level') return readLevelCode(rest).then(({ name: puzzle, setup }) => ({ puzzle, setup }));
  if (name !== 'puzzle') throw new Refusal('This link holds no puzzle.');
  return { puzzle: Number(rest) || rest, setup: (await puzzleNamed(rest)).setup };
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', () => process.exit());

for (const text of all ? PACKED_PUZZLES.map(({ number }) => String(number)) : program.args) {
  try {
    const { puzzle, setup } = await find(text);
    refuseOutsideLimits(setup);
    await loadModifiers(setup.mods);
    const { moves, states } = solutionOf(solve(setup));
    const par = moves.length;
    console.log(
      json
        ? JSON.stringify({ puzzle, par, moves, states })
        : `${puzzle}: par ${par}, ${moves} (${states} positions)`,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
