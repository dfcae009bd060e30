/** `node tools/medals/measure.ts` adds any missing row to the medal table. A row that is there never changes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { MODIFIERS, MODIFIER_NAMES, loadModifiers } from '../../src/games/snake/rules/modifiers.ts';
import { type Choice, setupOf } from '../../src/games/snake/setups/choice.ts';
import { MAZE_NAMES } from '../../src/games/snake/setups/mazes.ts';
import { scoreOfGoodPlayer } from './good-player.ts';

const TABLE = 'src/games/snake/medals/table.json';
const RUNS = 60;

const rows: [name: string, change: Partial<Choice>][] = [
  ['plain', {}],
  ...MODIFIER_NAMES.filter((name) => !MODIFIERS[name].cannotBeLost).map((name): (typeof rows)[number] => [
    name,
    { mods: [name] },
  ]),
  ...MAZE_NAMES.map((maze): (typeof rows)[number] => [maze, { maze }]),
];

await loadModifiers(MODIFIER_NAMES);
const table = JSON.parse(readFileSync(TABLE, 'utf8')) as Record<string, number>;
for (const [name, change] of rows.filter(([row]) => !(row in table))) {
  const scores = Array.from({ length: RUNS }, (_, seed) =>
    scoreOfGoodPlayer(setupOf({ preset: 'classic', ...change }, seed), 0),
  );
  const mean = scores.reduce((sum, score) => sum + score) / RUNS;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (RUNS - 1);
  table[name] = Math.round(mean);
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(`${name}: ${mean.toFixed(1)} ± ${Math.sqrt(variance / RUNS).toFixed(1)}`);
}
