import { read } from '../../../platform/database.ts';
import { isDate, localDate } from '../../../platform/dates.ts';
import { loadParts } from '../../../shell/feature.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { findSave } from '../../../shell/saves/finding.ts';
import type { Route } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { runKind } from '../storage/saves.ts';
import { CalendarPage } from './calendar-page.tsx';
import { dailyMatch } from './daily-match.tsx';
import { dailyLink } from './setup.ts';
import { dailies } from './storage.ts';
import { dailyWords } from './words.ts';

export const route: Route = async (visit) => {
  const today = localDate();
  // Chat apps add tracking parameters.
  const [date = '', view] = visit.rest.split('&')[0]!.toLowerCase().split('/');
  if (date === '' || date.includes('=')) return { redirect: dailyLink(today) };

  const days = await read((store) => store.all(dailies));
  if (date === 'calendar') {
    const tracks = await Promise.all((await loadParts('calendar')).map((feature) => feature.loadTrack()));
    return { page: <CalendarPage days={days} tracks={tracks} /> };
  }
  if (!isDate(date))
    throw new Refusal(
      /^\d{4}-\d\d-\d\d$/.test(date) ? dailyWords.noSuchDate(date) : dailyWords.notADate(date),
    );

  if (view === 'best') {
    const best = days.get(date)?.run;
    if (!best) throw new Refusal(dailyWords.noBest(date));
    return { redirect: `#/replay/${best.id}` };
  }
  // A clock that goes back over midnight must not strand a run.
  if (date > today && (visit.fresh || !(await findSave(runKind, dailyLink(date)))))
    throw new Refusal(dailyWords.future(date, today));
  return openMatch(dailyMatch(date, days), visit);
};
