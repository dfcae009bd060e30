/** A beam search over the real rules, within what a thumb can steer. */
import { rivalIn } from '../../src/games/snake/modifiers/rival/habits/rival.ts';
import { copyGame } from '../../src/games/snake/rules/copy.ts';
import type { Game } from '../../src/games/snake/rules/game.ts';
import { headCell } from '../../src/games/snake/rules/snake.ts';
import { MOVE_LETTERS } from '../../src/games/snake/setups/picture.ts';
import { isLost, safeWays } from '../journey/position.ts';
import { type Thumb, canSteer, steer } from '../journey/thumbs.ts';
import { workLeft } from './guide.ts';

/** How much worse a line counts for each better one with the rival in the same state. It keeps the lines varied. */
const CROWDING = 1.5;

interface Line {
  readonly game: Game;
  readonly thumb: Thumb;
  readonly moves: string;
}

const stepsOn = (line: Line): Line[] =>
  safeWays(line.game)
    .filter((way) => canSteer(line.game, line.thumb, way))
    .map((way) => {
      const game = copyGame(line.game);
      return { game, thumb: steer(game, line.thumb, way), moves: line.moves + MOVE_LETTERS[way] };
    })
    .filter(({ game }) => !isLost(game));

function rivalKey(game: Game): string {
  const rival = rivalIn(game);
  return [headCell(rival), rival.mood, rival.stillSteps, rival.feats, game.eaten].join();
}

function mostPromising(lines: readonly Line[], width: number): Line[] {
  const ranked = lines
    .map((line) => ({ line, cost: workLeft(line.game) }))
    .toSorted((a, b) => a.cost - b.cost);
  return [...Map.groupBy(ranked, ({ line }) => rivalKey(line.game)).values()]
    .flatMap((crowd) => {
      const alike = Map.groupBy(crowd, ({ line: { game, thumb } }) =>
        [headCell(game.snakes[0]!), game.snakes[0]!.heading, thumb.busyMs].join(),
      );
      return [...alike.values()].map(([best], place) => ({ ...best!, cost: best!.cost + place * CROWDING }));
    })
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, width)
    .map(({ line }) => line);
}

/** The first line that wins within `depth` steps, or else the most promising of those that last longest. */
export function bestLine(game: Game, thumb: Thumb, width: number, depth: number): Line {
  let lines: Line[] = [{ game, thumb, moves: '' }];
  for (let steps = 0; steps < depth; steps++) {
    const next = lines.flatMap(stepsOn);
    const won = next.find((line) => line.game.end);
    if (won || next.length === 0) return won ?? lines[0]!;
    lines = mostPromising(next, width);
  }
  return lines[0]!;
}
