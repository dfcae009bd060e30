import { basename, dirname } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { Refusal } from '../../src/shell/refusal.ts';
import { parseCommandLine } from '../command-line.ts';
import { checkReplaceable } from './check-replaceable.ts';
import { BIGGEST_SHEET, MAX_FRAMES, MAX_MEGABYTES } from './limits.ts';
import { makeSheet } from './make-sheet.ts';
import { readGifs } from './read-gifs.ts';
import { writeTogether } from './write-together.ts';

function readOut(text: string): string {
  const out = text.replace(/\.(png|json)$/i, '');
  if (!/(^|[/\\])\.{0,2}$/.test(out)) return out;
  throw new InvalidArgumentError('It must end in a name for the sheet, as in art/hero.');
}

program
  .name('npm run -s sheet --')
  .description('Turns animated GIFs into a PixiJS sprite sheet.')
  .argument('<gif...>', 'each becomes an animation, named after its file')
  .requiredOption(
    '--out <DIR/NAME>',
    'writes NAME.png and NAME.json, making DIR if need be; replaces only a sheet',
    readOut,
  )
  .addHelpText(
    'after',
    `\nEvery frame carries its duration in ms; a delay of 0 becomes 100 ms.
Limits: ${MAX_MEGABYTES} MB and ${MAX_FRAMES.toLocaleString('en')} frames in all, and a ${BIGGEST_SHEET} sheet.`,
  );
const { out } = parseCommandLine(program).opts<{ out: string }>();

// npm runs scripts in the package's folder, not the user's.
process.chdir(process.env.INIT_CWD ?? '.');

try {
  const name = basename(out);
  const sources = await readGifs(program.args);
  await checkReplaceable(out);
  const { png, data, distinctCount } = await makeSheet(sources, name);
  await writeTogether(dirname(out), {
    [`${name}.png`]: png,
    [`${name}.json`]: `${JSON.stringify(data, null, 2)}\n`,
  });
  for (const { path, gif } of sources.values())
    if (!gif.hasTrailer)
      console.log(
        `Note: ${path} has no end mark. If it was cut off, it had more frames than these ${gif.patches.length}.`,
      );
  const { w, h } = data.meta.size;
  const frameCount = Object.keys(data.frames).length;
  console.log(
    `Wrote ${out}.png (${w}×${h}) and ${out}.json; frames: ${frameCount}, distinct: ${distinctCount}`,
  );
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  // A file's name may hold a line break.
  program.error(`error: ${error.message.replace(/\p{Cc}/gu, encodeURIComponent)}`);
}
