import { read } from '../../../platform/database.ts';
import type { Suggestion } from '../../../shell/feature.ts';
import { nextLevel } from './levels.ts';
import { linkTo } from './links.ts';
import { readEarned } from './storage.ts';
import { journeyWords } from './words.ts';

export async function suggest(): Promise<Suggestion | undefined> {
  const next = nextLevel(await read(readEarned));
  return next && { label: `${journeyWords.title} ${next.number}`, link: linkTo(next) };
}
