import { read } from '../../../../platform/database.ts';
import { isDate } from '../../../../platform/dates.ts';
import type { CalendarTrack } from '../../../../shell/feature.ts';
import { linkOfDay } from '../day-link.ts';
import { SealMark } from '../seal-mark.tsx';
import { seals } from '../storage/seals.ts';
import { puzzleWords as text } from '../words.ts';
import { FIRST_DATE } from './schedule.ts';

export async function loadTrack(): Promise<CalendarTrack> {
  const solved = [...(await read((store) => store.all(seals)))].filter(([key]) => isDate(key));
  return {
    words: text.calendar,
    mark: <SealMark isGold={false} />,
    linkTo: (date) => (date < FIRST_DATE ? undefined : linkOfDay(date)),
    days: new Map(
      solved.map(([date, { onTheDay, isGold }]) => [
        date,
        { onTheDay, mark: <SealMark isGold={isGold} />, outcome: text.calendar.outcome(isGold, onTheDay) },
      ]),
    ),
  };
}
