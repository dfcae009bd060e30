import { Option, program } from 'commander';
import { parseCommandLine } from '../command-line.ts';
import { Lab } from './lab.ts';
import { type Group, HEADER, lineOf, meets } from './row.ts';
import { backups } from './rows/backups.ts';
import { bots } from './rows/bots.ts';
import { brawler } from './rows/brawler.ts';
import { editor } from './rows/editor.ts';
import { frames } from './rows/frames.ts';
import { memory } from './rows/memory.ts';
import { pages } from './rows/pages.ts';
import { puzzles } from './rows/puzzles.ts';
import { rules } from './rows/rules.ts';
import { start } from './rows/start.ts';
import { storage } from './rows/storage.ts';
import { variety } from './rows/variety.ts';

const GROUPS: Record<string, Group> = {
  start,
  frames,
  memory,
  rules,
  storage,
  backups,
  editor,
  variety,
  bots,
  puzzles,
  pages,
  brawler,
};

program
  .name('npm run bench --')
  .description('Measures each target beside stock PixiJS, and fails if a target is missed.')
  .addOption(new Option('--only <groups...>', 'measure only these').choices(Object.keys(GROUPS)))
  .addOption(
    new Option('--rounds <count>', 'samples for each median')
      .choices(['1', '3', '5', '9', '15'])
      .default('5'),
  );
const { only, rounds } = parseCommandLine(program).opts<{ only?: string[]; rounds: string }>();

const lab = await Lab.open(Number(rounds));
console.log(HEADER);
for (const name of only ?? Object.keys(GROUPS)) {
  for await (const row of GROUPS[name]!(lab)) {
    console.log(lineOf(row));
    if (!meets(row)) process.exitCode = 1;
  }
}
await lab.browser.close();
