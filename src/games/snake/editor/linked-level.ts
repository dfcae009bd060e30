import { Refusal } from '../../../shell/refusal.ts';
import type { Level } from '../setups/level.ts';
import { readLevelCode } from './storage/level-code.ts';

/** The level that a shared level's link holds, or a test's. One that this release cannot read gives nothing. */
export async function levelAt({ name, rest }: { name: string; rest: string }): Promise<Level | undefined> {
  const code = name === 'level' ? rest : name === 'editor' && /^test\/(.*)/s.exec(rest)?.[1];
  if (!code) return undefined;
  return readLevelCode(code).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  });
}
