import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import { DIRECTION_NAMES, type Direction, directionNamed } from '../../src/games/snake/rules/grid.ts';
import { pageState } from '../../src/games/snake/run/page-state.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import type { Player } from './play.ts';

export const OUTSIDE_PREFIX = 'cmd:';
export const SILENCE_MS = 5000;
const LONGEST_QUOTE = 60;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** One process plays every game. After a forfeit a new one starts, so that a late answer is never used. */
export function outsideBot(command: string): Player {
  let program: Program | undefined;
  process.once('exit', () => program?.stop());
  // Left to itself, a signal would end this process without an 'exit' event.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return (game, seat) => async () => {
    program ??= startProgram(command);
    const answer = await program.ask(JSON.stringify({ ...pageState(game, 'playing'), seat }));
    if (answer === 'forfeit') {
      program.stop();
      program = undefined;
    }
    return answer;
  };
}

type Program = ReturnType<typeof startProgram>;

/** Splits at spaces outside quotes. No shell is involved. */
function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

function startProgram(command: string) {
  const fault = (what: string) => new Refusal(`The bot ${JSON.stringify(command)} ${what}.`);
  const [name, ...args] = wordsOf(command);
  if (!name) throw fault('names no program');
  const child = spawn(name, args, {
    // npm moves to the package's folder, and leaves the caller's in this variable.
    cwd: process.env.INIT_CWD,
    stdio: ['pipe', 'pipe', 'inherit'],
    detached: HAS_PROCESS_GROUPS,
  });
  const ending = new Promise<string>((resolve) => {
    child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      resolve(`could not start: ${code === 'ENOENT' ? `there is no program called ${name}` : message}`),
    );
    child.on('exit', (code, signal) => resolve(`exited (${signal ?? `code ${code}`}) before it answered`));
  });
  // A write fails only when the program has gone, which `ending` reports.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function nextDirection(): Promise<Direction> {
    const line = await lines.next();
    if (line.done) throw fault(await ending);
    const direction = directionNamed(line.value.trim().replace(/^"(.*)"$/, '$1'));
    if (direction !== undefined) return direction;
    const quote = JSON.stringify(line.value.slice(0, LONGEST_QUOTE));
    throw fault(`wrote ${quote}, which is not one of ${DIRECTION_NAMES.join(', ')}`);
  }

  return {
    ask(question: string): Promise<Direction | 'forfeit'> {
      child.stdin.write(`${question}\n`);
      return new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, SILENCE_MS, 'forfeit');
        void nextDirection()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      });
    },

    /** Ends the program, and whatever it has started. */
    stop(): void {
      if (child.pid === undefined) return;
      try {
        process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It has already gone.
      }
    },
  };
}
