import { type Signal, signal } from '@preact/signals-core';
import { writeOrFail } from '../../../platform/database.ts';
import type { Route, Visit } from '../../../shell/screen.ts';
import { Figures } from '../../../shell/ui/figures.tsx';
import { dailyWords as text } from '../../../shell/words/daily.ts';
import { words } from '../../../shell/words/first.ts';
import { dailyLink, dailySetup } from '../../content/daily.ts';
import { localDate } from '../../content/dates.ts';
import { PLAIN_MANNER } from '../../content/presets.ts';
import { type Days, dailies, keepDailyRun, noteBeginning, streakOf } from '../../keeping/daily.ts';
import { setsRecords } from '../../play/facts.ts';
import type { Take } from '../../play/run.ts';
import type { Match } from '../play/match.ts';
import { openMatch } from '../play/play-routes.ts';
import { twistNames } from './twists.ts';

const scoreOf = ({ game }: Take) => game.snakes[0]!.score;

/** Opens a day's board, and notes the date of each new run's first move. */
export async function openDaily(date: string, days: Days, visit: Visit): ReturnType<Route> {
  // Only a new run asks for a setup: one that is resumed or rewound has begun already.
  let isNewRun = false;
  const nextSetup = () => {
    isNewRun = true;
    return dailySetup(date);
  };
  const opened = await openMatch({ ...dailyMatch(date, signal(days)), nextSetup }, visit);
  if (!('screen' in opened)) return opened;
  return {
    screen() {
      const screen = opened.screen();
      screen.busy.subscribe((isUnderWay) => {
        if (!isUnderWay || !isNewRun) return;
        isNewRun = false;
        const today = localDate();
        void writeOrFail((store) => noteBeginning(store, date, today));
      });
      return screen;
    },
  };
}

function dailyMatch(date: string, days: Signal<Days>): Omit<Match, 'nextSetup'> {
  const best = () => days.value.get(date)?.run.score ?? 0;
  const streak = () => streakOf(days.value, localDate());
  return {
    link: dailyLink(date),
    manner: PLAIN_MANNER,
    intro: text.intro(date, twistNames(date)),
    // The usual best takes in every seed, and so other days with this mix.
    rival: {
      label: words.hud.best,
      get score() {
        return best();
      },
      foods: 0,
      isBeatenBy: (take) => scoreOf(take) > best(),
    },
    summary: (take) => (
      <Figures
        of={{
          [words.hud.score]: scoreOf(take),
          [words.hud.best]: Math.max(best(), setsRecords(take.facts) ? scoreOf(take) : 0),
          [text.streak]: streak(),
        }}
      />
    ),
    verdict: () => (days.value.get(date)?.onTheDay === false ? text.pastDay : text.dayAndMonth(date)),
    onward: () => ({ label: text.calendar, link: '#/daily/calendar' }),
    boast: (take) => text.boast(date, twistNames(date), scoreOf(take), streak()),
    async keep(store, run) {
      await keepDailyRun(store, date, run);
      days.value = await store.all(dailies);
    },
  };
}
