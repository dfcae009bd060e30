import { lstat, readFile, stat } from 'node:fs/promises';
import sharp from 'sharp';
import * as v from 'valibot';
import { Refusal } from '../../src/shell/refusal.ts';

const sheetSchema = v.object({
  frames: v.record(v.string(), v.object({ frame: v.object({}) })),
  meta: v.object({ image: v.string(), size: v.object({ w: v.number(), h: v.number() }) }),
});

const exists = (path: string) => lstat(path).then(Boolean, () => false);

/** Gives nothing for what is not a plain file, or cannot be read as asked. */
async function inspect<Result>(path: string, read: (bytes: Buffer) => Result | Promise<Result>) {
  try {
    return (await stat(path)).isFile() ? await read(await readFile(path)) : undefined;
  } catch {
    return undefined;
  }
}

/** Only an earlier sheet may be replaced: its JSON, and a PNG of the size that the JSON gives. */
export async function checkReplaceable(out: string): Promise<void> {
  const [json, png] = [`${out}.json`, `${out}.png`];
  const inTheWay = (path: string) =>
    new Refusal(`${path}: it is not part of a sprite sheet, so it is not replaced; choose another --out`);

  const sheet = await inspect(json, (bytes) =>
    v.parse(sheetSchema, JSON.parse(new TextDecoder().decode(bytes))),
  );
  if (!sheet && (await exists(json))) throw inTheWay(json);

  const size = sheet?.meta.size;
  const picture = await inspect(png, (bytes) => sharp(bytes).metadata());
  const isItsPicture = picture?.format === 'png' && picture.width === size?.w && picture.height === size.h;
  if (!isItsPicture && (await exists(png))) throw inTheWay(png);
}
