import { writeOrFail } from '../../../platform/database.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { Route } from '../../../shell/screen.ts';
import { dailyWords } from '../../../shell/words/daily.ts';
import { dailyLink } from '../../content/daily.ts';
import { isDate, localDate } from '../../content/dates.ts';
import { type Days, dailies } from '../../keeping/daily.ts';
import { hasSave } from '../../keeping/last-game.ts';
import { sharedRunOf } from '../run-actions.ts';
import { CalendarPage } from './calendar-page.tsx';
import { openDaily } from './daily-match.tsx';

export const route: Route = async (visit) => {
  const today = localDate();
  // Chat apps add tracking parameters.
  const [date = '', view] = visit.rest.split('&')[0]!.toLowerCase().split('/');
  if (date === '' || date.includes('=')) return { redirect: dailyLink(today) };

  const days: Days = (await writeOrFail((store) => store.all(dailies))) ?? new Map();
  if (date === 'calendar') return { page: <CalendarPage days={days} /> };
  if (!isDate(date))
    throw new Refusal(
      /^\d{4}-\d\d-\d\d$/.test(date) ? dailyWords.noSuchDate(date) : dailyWords.notADate(date),
    );

  if (view === 'best') {
    const best = days.get(date)?.run;
    if (!best) throw new Refusal(dailyWords.noBest(date));
    const { openWatch } = await import('../watch/watch-screen.ts');
    return openWatch(sharedRunOf(best), visit.left, dailyLink(date));
  }
  // A clock that goes back over midnight must not strand a run.
  if (date > today && (visit.fresh || !(await hasSave(dailyLink(date)))))
    throw new Refusal(dailyWords.future(date, today));
  return openDaily(date, days, visit);
};
