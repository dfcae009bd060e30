import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Arena } from '../../../../src/games/snake/bots/duel/arena.ts';
import { Survey } from '../../../../src/games/snake/bots/duel/blockade/survey.ts';

/** The same measure as the survey's, a cell at a time. */
function plainSurvey({ opensAt, offsets, stride, runners }) {
  const spread = (start, mayEnter) => {
    const steps = new Map([[start, 0]]);
    for (const [spot, taken] of steps)
      for (const offset of offsets)
        if (mayEnter(spot + offset) && !steps.has(spot + offset)) steps.set(spot + offset, taken + 1);
    return steps;
  };
  const [own, rivals] = runners.map(({ head }) => spread(head, (spot) => opensAt[spot] === 0));
  const worthOf = (mine, theirs) => {
    const ground = [...mine]
      .filter(([spot, steps]) => steps > 0 && !(theirs.get(spot) <= steps))
      .map(([spot]) => spot);
    const isOwned = (spot) => ground.includes(spot);
    const edges = ground.flatMap((spot) => [spot + 1, spot + stride]).filter(isOwned).length;
    const squares = ground.map((spot) => [spot, spot + 1, spot + stride, spot + stride + 1]);
    const roomy = new Set(squares.filter((square) => square.every(isOwned)).flat());
    const rooms = [...roomy].map((spot) => spread(spot, (each) => roomy.has(each)).size);
    return -3 * ground.length + 6 * edges + 4 * Math.max(0, ...rooms);
  };
  return {
    canMeet: [...own.keys()].some((spot) => rivals.has(spot)),
    lead: worthOf(own, rivals) - worthOf(rivals, own),
  };
}

const positions = fc
  .record({ width: fc.constantFrom(5, 9, 31, 32), height: fc.constantFrom(4, 7) })
  .chain(({ width, height }) =>
    fc
      .shuffledSubarray([...Array(width * height).keys()], { minLength: 2, maxLength: (width * height) >> 1 })
      .map((full) => ({
        width,
        height,
        trails: true,
        foods: [],
        solids: [],
        detours: [],
        bodies: Uint16Array.from({ length: width * height }, (_, cell) => Number(full.includes(cell))),
        snakes: full.slice(0, 2).map((head) => ({ cells: [head], alive: true, eaten: 0 })),
      })),
  );

test('rows of bits weigh a position as a plain count of its cells does', async () => {
  await fc.assert(
    fc.property(positions, (position) => {
      const arena = new Arena(position, 0);
      const survey = new Survey(arena);
      const canMeet = survey.flood(...arena.runners.map(({ head }) => head));
      expect({ canMeet, lead: survey.lead() }).toEqual(plainSurvey(arena));
    }),
    { seed: 1, numRuns: 200 },
  );
});
