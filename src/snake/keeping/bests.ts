import * as v from 'valibot';
import { type Table, transact } from '../../platform/database.ts';
import { type Setup, setupKey } from '../rules/setup.ts';

const bests: Table<{ score: number }> = { name: 'best', schema: v.object({ score: v.number() }) };

export async function readBest(setup: Setup): Promise<number> {
  return (await transact((store) => store.get(bests, setupKey(setup))))?.score ?? 0;
}

export async function keepBest(setup: Setup, score: number): Promise<void> {
  await transact(async (store) => {
    const key = setupKey(setup);
    if (score > ((await store.get(bests, key))?.score ?? 0)) store.put(bests, key, { score });
  });
}
