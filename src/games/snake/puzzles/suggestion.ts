import { localDate } from '../../../platform/dates.ts';
import type { Suggestion } from '../../../shell/feature.ts';
import { linkOfDay } from './day-link.ts';
import { linkTo } from './packs/pack-puzzle.ts';
import { readStanding } from './standing.ts';
import { puzzleWords as text } from './words.ts';

/** Someone who has solved none starts with the first, since today's may be hard. */
export async function suggest(): Promise<Suggestion | undefined> {
  const [{ seals, next }, today] = [await readStanding(), localDate()];
  if (seals.size > 0 && !seals.has(today)) return { label: text.list.todays, link: linkOfDay(today) };
  return next && { label: `${text.one} ${next.number}`, link: linkTo(next) };
}
