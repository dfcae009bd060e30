import { PACKED_PUZZLES } from '../../../src/games/snake/puzzles/packs/packs.ts';
import { attemptAt, moved } from '../../../src/games/snake/puzzles/play/attempt.ts';
import { makeMove } from '../../../src/games/snake/puzzles/solver/move.ts';
import { type Solution, solve, solveAfter } from '../../../src/games/snake/puzzles/solver/solve.ts';
import { DIRECTIONS } from '../../../src/games/snake/rules/grid.ts';
import { ALL_MODIFIER_NAMES, loadModifiers } from '../../../src/games/snake/rules/modifiers.ts';
import { randomStream } from '../../../src/games/snake/rules/random.ts';
import type { Setup } from '../../../src/games/snake/rules/setup.ts';
import { cellsOf } from '../../../src/games/snake/rules/snake.ts';
import { startGame } from '../../../src/games/snake/rules/start.ts';
import { directionOfLetter } from '../../../src/games/snake/setups/picture.ts';
import { GAME } from '../lab.ts';
import { type Group, figure } from '../row.ts';

const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WALKS = 8;
const COPIED_STATES = 200;
/** Chromium slows only a page's main thread, so a worker's time is multiplied instead. */
const SLOWDOWN = 4;

export const puzzles: Group = async function* (lab) {
  await loadModifiers(ALL_MODIFIER_NAMES);
  const { ours, copying } = await lab.medians({
    ours: async () => statesPerSecond((setup) => solve(setup).states),
    copying: async () => statesPerSecond(searchCopies),
  });
  yield {
    measure: 'the solver on the 80 puzzles, against a search that copies games',
    target: 20,
    moreIsBetter: true,
    value: ours / copying,
    unit: '×',
    detail: `${figure(ours)} positions a second against ${figure(copying)}`,
  };

  const times = await lab.withPhone({ pixelRatio: 1 }, async ({ open, page }) => {
    const all: number[] = [];
    for (const { number, setup } of PACKED_PUZZLES) {
      await open(`${GAME}#/puzzle/${number}`);
      for (const letter of hardestWalk(setup)) await page.keyboard.press(KEYS[directionOfLetter(letter)]!);
      await page.waitForTimeout(700);
      all.push(SLOWDOWN * (await page.evaluate(timeHint)));
    }
    return all.toSorted((a, b) => a - b);
  });
  const hint = (which: string) => `a first hint in each of the 80 puzzles, CPU slowed: the ${which}`;
  yield { measure: hint('median'), target: 500, value: times[times.length >> 1]!, unit: ' ms' };
  yield { measure: hint('worst'), target: 3000, value: times.at(-1)!, unit: ' ms' };
};

function timeHint(): Promise<number> {
  const startMs = performance.now();
  const note = document.querySelector('.puzzle-controls p')!;
  return new Promise((resolve) => {
    new MutationObserver(
      () => /^(Hint|No solution)/.test(note.textContent) && resolve(performance.now() - startMs),
    ).observe(note, { subtree: true, childList: true, characterData: true });
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyH' }));
  });
}

/** Of the start and some random walks from it, the one whose hint searches the most. */
function hardestWalk(setup: Setup): string {
  const par = (solve(setup) as Solution).moves.length;
  const walks = Array.from({ length: WALKS }, (_, walk) => {
    const draw = randomStream(1, 'walk', walk);
    let attempt = attemptAt(setup);
    for (let tries = (2 * par * walk) / WALKS; tries > 0; tries--) {
      const next = moved(attempt, DIRECTIONS[draw(4)]!);
      if (next && !next.game.end) attempt = next;
    }
    return { moves: attempt.moves, states: solveAfter(setup, attempt.moves).states };
  });
  return walks.toSorted((a, b) => b.states - a.states)[0]!.moves;
}

function statesPerSecond(search: (setup: Setup) => number): number {
  const startMs = performance.now();
  const states = PACKED_PUZZLES.reduce((sum, { setup }) => sum + search(setup), 0);
  return (1000 * states) / (performance.now() - startMs);
}

/** The baseline: a copy of the game for each move, and a set of strings. Gives the positions found. */
function searchCopies(setup: Setup): number {
  const [games, seen] = [[startGame(setup)], new Set<string>()];
  for (const game of games) {
    if (games.length >= COPIED_STATES) break;
    for (const direction of DIRECTIONS) {
      const next = structuredClone(game);
      if (makeMove(next, direction) === 'refused') continue;
      const key = JSON.stringify([next.snakes.map(cellsOf), [...next.items.keys()]]);
      if (!seen.has(key)) games.push(next);
      seen.add(key);
    }
  }
  return games.length;
}
