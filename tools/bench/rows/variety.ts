import { DIRECTIONS, distance } from '../../../src/games/snake/rules/grid.ts';
import { MODIFIER_NAMES, loadModifiers } from '../../../src/games/snake/rules/modifiers.ts';
import { plan } from '../../../src/games/snake/rules/plan.ts';
import { type RunRecord, emptyRecord, recordStep, replay } from '../../../src/games/snake/rules/record.ts';
import { startGame } from '../../../src/games/snake/rules/start.ts';
import { step } from '../../../src/games/snake/rules/step.ts';
import { readChoice, setupOf } from '../../../src/games/snake/setups/choice.ts';
import { frameCost, playOn } from '../frame-cost.ts';
import { GAME } from '../lab.ts';
import { type Group, ratioOf } from '../row.ts';

/** The most modifiers that go together, with the most foods and a maze. */
const HEAVIEST = `foods=10&maze=terraces&mods=${MODIFIER_NAMES.filter((name) => !['portal', 'crates', 'tally', 'dice', 'peaceful'].includes(name)).join()}`;
const STEPS = 5000;

export const variety: Group = async function* (lab) {
  await loadModifiers(MODIFIER_NAMES);
  for (const size of ['16x18', '256x256']) {
    const options = `size=${size}&${HEAVIEST}`;
    const records = playRecords(options);
    const { ours, classic, stepUs } = await lab.medians({
      ours: frameCost(lab, `${GAME}#/snake?${options}`, playOn),
      classic: frameCost(lab, `${GAME}#/snake?seed=1`, playOn),
      stepUs: async () => meanStepUs(records),
    });
    yield { measure: `a step with the heaviest mix on ${size}`, value: stepUs, unit: ' µs' };
    yield {
      measure: `a frame with the heaviest mix on ${size}, against Classic`,
      must: 2,
      ...ratioOf(ours, classic),
    };
  }
};

/** Runs that make for the first key or food. */
function playRecords(options: string): RunRecord[] {
  const records: RunRecord[] = [];
  for (let left = STEPS; left > 0;) {
    const game = startGame(setupOf(readChoice(options), records.length));
    const record = emptyRecord(game.setup);
    for (; !game.end && left > 0; left--) {
      const [target] = [...game.foods, ...(game.kinds.key ?? [])];
      const costs = DIRECTIONS.map((way) => plan(game, [way])[0]!).map(({ outcome, cell }) =>
        outcome === 'pass' ? distance(game.setup, cell, target?.cell ?? 0) : Infinity,
      );
      const turns = [DIRECTIONS[costs.indexOf(Math.min(...costs))]];
      recordStep(record, turns);
      step(game, turns);
    }
    records.push(record);
  }
  return records;
}

function meanStepUs(records: RunRecord[]): number {
  const games = records.map(({ setup }) => startGame(setup));
  const startMs = performance.now();
  for (const [index, record] of records.entries()) replay(record, games[index]!);
  return (1000 * (performance.now() - startMs)) / STEPS;
}
