import { signal } from '@preact/signals-core';
import { Figures } from '../../../shell/ui/figures.tsx';
import { dailyWords as text } from '../../../shell/words/daily.ts';
import { words } from '../../../shell/words/first.ts';
import { dailyLink, dailySetup } from '../../content/daily.ts';
import { localDate } from '../../content/dates.ts';
import { PLAIN_MANNER } from '../../content/presets.ts';
import { type Days, dailies, keepDailyRun, streakOf } from '../../keeping/daily.ts';
import { setsRecords } from '../../play/facts.ts';
import type { Take } from '../../play/run.ts';
import type { Match } from '../play/match.ts';
import { twistNames } from './twists.ts';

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
