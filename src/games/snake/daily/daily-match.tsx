import { signal } from '@preact/signals-core';
import { localDate } from '../../../platform/dates.ts';
import { Figures } from '../../../shell/ui/figures.tsx';
import { words } from '../../../shell/words.ts';
import { describeMedal, describeTargets } from '../medals/describe.ts';
import { medalFor } from '../medals/medals.ts';
import type { Match } from '../play/match.ts';
import type { RunState } from '../run/run.ts';
import { setsRecords } from '../run/stats.ts';
import { USUAL_PLAY_OPTIONS } from '../setups/presets.ts';
import { recordOf } from '../storage/stored-run.ts';
import { streakOf } from '../storage/streak.ts';
import { describeDay } from './describe-day.ts';
import { dailyLink, dailySetup, dailyTargets } from './setup.ts';
import { type Days, dailies, saveDailyRun } from './storage.ts';
import { dailyWords as text } from './words.ts';

const MEDAL_SIGNS = { bronze: '🥉', silver: '🥈', gold: '🥇' };

const scoreOf = ({ game }: RunState) => game.snakes[0]!.score;

export function dailyMatch(date: string, played: Days): Match {
  const days = signal(played);
  let wasToday = date === localDate();
  const targets = dailyTargets(date);
  const best = () => days.value.get(date)?.run.score ?? 0;
  const streak = () => streakOf(days.value, localDate());
  return {
    link: dailyLink(date),
    nextSetup: () => dailySetup(date),
    // After midnight, a player who came for today's board wants the new day's.
    successor: () => (wasToday && localDate() > date ? dailyLink(localDate()) : undefined),
    playOptions: USUAL_PLAY_OPTIONS,
    intro: text.intro(date, describeDay(date)),
    targets,
    // The usual best covers every seed of a setup, so it would mix in other days' scores.
    toBeat: {
      label: words.hud.best,
      get score() {
        return best();
      },
      get record() {
        const run = days.value.get(date)?.run;
        return run && recordOf(run);
      },
      foods: 0,
      isBeatenBy: (state) => scoreOf(state) > best(),
    },
    summary: (state) => (
      <Figures
        of={{
          [words.hud.score]: scoreOf(state),
          [words.hud.best]: Math.max(best(), setsRecords(state.stats) ? scoreOf(state) : 0),
          [text.streak]: streak(),
        }}
      />
    ),
    verdict: () => (days.value.get(date)?.onTheDay === false ? text.pastDay : text.dayAndMonth(date)),
    nextLink: () => ({ label: text.calendar, link: '#/daily/calendar' }),
    shareText(state) {
      const medal = setsRecords(state.stats) ? medalFor(targets, scoreOf(state)) : undefined;
      const shared = text.shareText(date, describeDay(date), scoreOf(state), streak());
      return `${shared}\n${medal ? `${MEDAL_SIGNS[medal]} ${describeMedal(medal)} (${describeTargets(targets)})` : describeTargets(targets)}`;
    },
    saveResult(store, run, _game, begunOn) {
      wasToday ||= begunOn === date;
      return saveDailyRun(store, date, run, begunOn);
    },
    async refresh(store) {
      days.value = await store.all(dailies);
    },
  };
}
