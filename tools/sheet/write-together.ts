import { mkdir, mkdtemp, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../src/shell/refusal.ts';
import { blaming } from './blame.ts';

/** Writes every file in full beside its place before moving any in, and moves all back if one fails. */
export async function writeTogether(folder: string, files: Record<string, Buffer | string>): Promise<void> {
  const staging = await blaming(folder, async () => {
    await mkdir(folder, { recursive: true });
    return mkdtemp(join(folder, '.sheet-'));
  });
  const moves: [from: string, to: string][] = [];
  let movesMade = 0;
  try {
    for (const [name, content] of Object.entries(files)) {
      const [target, staged] = [join(folder, name), join(staging, name)];
      await blaming(target, async () => {
        const earlier = await stat(target).catch(() => undefined);
        if (earlier?.isDirectory()) throw new Refusal('a folder is in the way');
        await writeFile(staged, content);
        if (earlier) moves.push([target, join(staging, `earlier-${moves.length}`)]);
        moves.push([staged, target]);
      });
    }
    for (const [from, to] of moves) {
      await blaming(from, () => rename(from, to));
      movesMade++;
    }
  } catch (error) {
    for (const [from, to] of moves.slice(0, movesMade).reverse()) await rename(to, from);
    throw error;
  } finally {
    await rm(staging, { recursive: true });
  }
}
