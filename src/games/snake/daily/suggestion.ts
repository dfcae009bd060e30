import { read } from '../../../platform/database.ts';
import { localDate } from '../../../platform/dates.ts';
import type { Suggestion } from '../../../shell/feature.ts';
import { dailyLink } from './setup.ts';
import { dailies } from './storage.ts';
import { dailyWords } from './words.ts';

export async function suggest(): Promise<Suggestion | undefined> {
  const today = localDate();
  const played = await read((store) => store.get(dailies, today));
  return played ? undefined : { label: dailyWords.todays, link: dailyLink(today) };
}
