import { signal } from '@preact/signals-core';
import { localDate } from '../../../platform/dates.ts';
import { Figures } from '../../../shell/ui/figures.tsx';
import { words } from '../../../shell/words.ts';
import type { Match } from '../play/match.ts';
import type { Take } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import { PLAIN_MANNER } from '../setups/presets.ts';
import { twistNames } from './describe-day.ts';
import { dailyLink, dailySetup } from './setup.ts';
import { type Days, dailies, keepDailyRun, streakOf } from './storage.ts';
import { dailyWords as text } from './words.ts';

const scoreOf = ({ game }: Take) => game.snakes[0]!.score;

export function dailyMatch(date: string, played: Days): Match {
  const days = signal(played);
  let wasToday = date === localDate();
  const best = () => days.value.get(date)?.run.score ?? 0;
  const streak = () => streakOf(days.value, localDate());
  return {
    link: dailyLink(date),
    nextSetup: () => dailySetup(date),
    // Whoever came for today's board means the new one after midnight.
    successor: () => (wasToday && localDate() > date ? dailyLink(localDate()) : undefined),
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
    keep(store, run, _game, begunOn) {
      wasToday ||= begunOn === date;
      return keepDailyRun(store, date, run, begunOn);
    },
    async refresh(store) {
      days.value = await store.all(dailies);
    },
  };
}
