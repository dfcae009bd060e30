import { blankDraft } from '../../src/games/snake/editor/draft/draft.ts';
import { DIRECTIONS } from '../../src/games/snake/rules/grid.ts';

/** `#` is a wall. An arrow is the head of a snake of two cells. */
export function drawn(picture, change = {}) {
  const rows = picture.split(' ');
  const cells = rows.join('').split('');
  const head = cells.findIndex((sign) => '^>v<'.includes(sign));
  return {
    ...blankDraft(1).setup,
    width: rows[0].length,
    height: rows.length,
    starts: [{ head, heading: DIRECTIONS['^>v<'.indexOf(cells[head])], length: 2 }],
    walls: [...cells.keys()].filter((cell) => cells[cell] === '#'),
    goal: 3,
    ...change,
  };
}

export const OPEN = '.>... ..... ..... ..... .....';
const mirror = { mods: ['mirror'] };

/** A setup, words from its first problem, and the cells marked. */
export const UNPLAYABLE = [
  [drawn('.>#.. ..... ..... ..... .....'), 'starts facing a wall', [2]],
  [drawn('....> ..... ..... ..... .....'), 'facing the edge', [4]],
  [drawn('#...> ..... ..... ..... .....', { mods: ['wrap'] }), 'facing a wall', [0]],
  [drawn('#>... ..... ..... ..... .....'), 'snake starts on a wall', [0]],
  [drawn('.>... ..... ..... ...## ..#..'), 'seal off 2 cells', [23, 24]],
  [drawn('.>... ..... ..... ..... ....#', mirror), 'twin would start on a wall', [24]],
  [drawn('.>... ..... ..... ..... ..#..', mirror), 'twin would start facing a wall', [22]],
  [drawn('..... ..... ..>.. ..... .....', mirror), 'twin would start on the snake', [12]],
  [drawn('..... ..... .>... ..... .....', mirror), 'snake starts facing a wall', [12]],
  [drawn('...... ...... ..>... ...... ......', mirror), 'facing its mirror twin', [15]],
  [drawn(OPEN, { goal: 24 }), 'room to eat only 23', []],
  [drawn(OPEN, { ...mirror, goal: 11 }), 'room to eat only 10', []],
  [drawn(OPEN, { goal: 0 }), 'no goal', []],
  [drawn(OPEN, { mods: ['keys', 'crates'] }), 'Keys and Crates do not go together: a food', []],
];
