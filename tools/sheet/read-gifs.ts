import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '../../src/shell/refusal.ts';
import { blaming } from './blame.ts';
import { type Gif, splitGif } from './gif-blocks.ts';
import { MAX_FRAMES, MAX_MEGABYTES } from './limits.ts';

/** By animation name. */
export type Sources = Map<string, { readonly path: string; readonly gif: Gif }>;

/** Checks every file's structure and limits before any slow work starts. */
export async function readGifs(paths: readonly string[]): Promise<Sources> {
  const sources: Sources = new Map();
  let bytesLeft = MAX_MEGABYTES * 1e6;
  let framesLeft = MAX_FRAMES;
  for (const path of paths)
    await blaming(path, async () => {
      const name = basename(path).replace(/(?<=.)\.gif$/is, '');
      const namesake = sources.get(name);
      if (namesake) throw new Refusal(`${namesake.path} already gives the name "${name}"; rename one`);
      const file = await stat(path);
      if (!file.isFile()) throw new Refusal('it is not a file');
      bytesLeft -= file.size;
      if (bytesLeft < 0) throw new Refusal(`it takes the GIFs over the limit of ${MAX_MEGABYTES} MB`);
      const gif = splitGif(await readFile(path), framesLeft);
      framesLeft -= gif.patches.length;
      sources.set(name, { path, gif });
    });
  return sources;
}
