import { roundWinner } from '../../src/games/snake/duel/rounds.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import type { Direction } from '../../src/games/snake/rules/grid.ts';
import { plan } from '../../src/games/snake/rules/plan.ts';
import type { Setup } from '../../src/games/snake/rules/setup.ts';
import { startGame } from '../../src/games/snake/rules/start.ts';
import { commit } from '../../src/games/snake/rules/step.ts';
import { Trace } from './trace.ts';

/** Takes a seat in one game, and gives the function that is asked for each move. */
export type Player = (game: Game, seat: number) => () => Direction | Promise<Direction | 'forfeit'>;

export type Result = Awaited<ReturnType<typeof play>>;

/** Plays one game. `line` is what `--json` prints. */
export async function play(setup: Setup, players: readonly Player[], maxSteps: number, isTraced = false) {
  const game = startGame(setup);
  const trace = isTraced ? new Trace(game) : undefined;
  const thoughtMs = new Float64Array(players.length);
  const choosers = players.map((player, seat) => {
    const startMs = performance.now();
    const choose = player(game, seat);
    thoughtMs[seat] = performance.now() - startMs;
    return choose;
  });
  const movesAsked = new Float64Array(players.length);
  const turns: Direction[] = [];
  const forfeits: number[] = [];

  while (!game.end && game.steps < maxSteps) {
    for (let seat = 0; seat < choosers.length; seat++) {
      if (!game.snakes[seat]!.alive) continue;
      movesAsked[seat]!++;
      const startMs = performance.now();
      const asked = choosers[seat]!();
      // Awaiting our own bots would cost more than many of their moves.
      const answer = typeof asked === 'number' ? asked : await asked;
      thoughtMs[seat]! += performance.now() - startMs;
      if (answer === 'forfeit') forfeits.push(seat);
      else turns[seat] = answer;
    }
    if (forfeits.length > 0) break;
    const moves = plan(game, turns);
    const events = commit(game, moves);
    trace?.add(moves, events);
  }

  const line = {
    seed: setup.seed,
    end: game.end,
    steps: game.steps,
    score: game.snakes[0]!.score,
    winner: players.length > 1 ? winnerOf(game, forfeits) : undefined,
    forfeits: forfeits.length > 0 ? forfeits : undefined,
    ...trace?.fields(),
  };
  return { line, thoughtMs, moves: movesAsked };
}

function winnerOf(game: Game, forfeits: readonly number[]): number | null {
  if (forfeits.length === 0) return roundWinner(game);
  const [left, other] = game.snakes.filter(({ seat, alive }) => alive && !forfeits.includes(seat));
  return left && !other ? left.seat : null;
}
