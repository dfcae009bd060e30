import { Inside } from '../../../../shell/cards.ts';
import { part } from '../../../../shell/page-parts.ts';
import { crashOf } from '../../rules/crash.ts';
import type { Game } from '../../rules/game.ts';
import { type Cell, DX, DY, OUTSIDE, columnOf, rowOf } from '../../rules/grid.ts';
import { headCell } from '../../rules/snake.ts';

const STARBURST = `M${Array.from({ length: 24 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 34 : 46];
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}).join('L')}Z`;

/** The middle of what a game ended on, in cells from the board's top left corner. */
export function crashPoint(game: Game): { x: number; y: number; isEdge?: true } | undefined {
  const crash = crashOf(game);
  if (!crash) return undefined;
  const { snake, cell } = crash;
  const middleOf = (of: Cell) => ({ x: columnOf(game.setup, of) + 0.5, y: rowOf(game.setup, of) + 0.5 });
  if (cell !== OUTSIDE) return middleOf(cell);
  const { x, y } = middleOf(headCell(snake));
  return { x: x + DX[snake.heading]! / 2, y: y + DY[snake.heading]! / 2, isEdge: true };
}

/** A starburst round whatever a game ended on. */
export function CrashMark({ game }: { game: Game }) {
  const point = crashPoint(game);
  return (
    <Inside part={part('marks')}>
      {point && (
        <svg
          class={point.isEdge ? 'crash-mark edge' : 'crash-mark'}
          viewBox="-50 -50 100 100"
          style={{ '--x': point.x, '--y': point.y }}
        >
          <path d={STARBURST} />
          <path d={STARBURST} />
        </svg>
      )}
    </Inside>
  );
}
