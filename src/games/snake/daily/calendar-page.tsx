import { useRef, useState } from 'preact/hooks';
import { addDays, datesOfMonth, firstOfMonth, localDate, weekdayOf } from '../../../platform/dates.ts';
import type { CalendarTrack } from '../../../shell/feature.ts';
import { navigate } from '../../../shell/router.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Dialog, closeDialog, dialog } from '../../../shell/ui/dialog.tsx';
import { Figures } from '../../../shell/ui/figures.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { useToday } from '../../../shell/ui/use-today.ts';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { describeMedal } from '../medals/describe.ts';
import { MedalMark, Targets } from '../medals/marks.tsx';
import { medalFor } from '../medals/medals.ts';
import { longestStreak, streakOf } from '../storage/streak.ts';
import './daily.css';
import { describeDay, variationsOf } from './describe-day.ts';
import { dailyLink, dailyTargets } from './setup.ts';
import type { Days } from './storage.ts';
import { dailyWords as text } from './words.ts';

interface Calendar {
  days: Days;
  /** What other features have for each day. */
  tracks: readonly CalendarTrack[];
}

type Props = Calendar & { date: string };

export function CalendarPage({ days, tracks }: Calendar) {
  const today = useToday();
  return (
    <Page title={text.title}>
      <section class="sheet daily-today">
        <h2>{text.dayAndMonth(today)}</h2>
        <Button kind="main" onClick={() => navigate('#/daily')}>
          {text.playToday} <small>{describeDay(today)}</small>
        </Button>
        <Variations date={today} />
        <Targets targets={dailyTargets(today)} score={days.get(today)?.run.score} />
        <Streaks days={days} today={today} done={text.played} />
        {tracks.map((track) => (
          <TrackToday key={track.words.title} track={track} today={today} />
        ))}
      </section>
      <Month days={days} tracks={tracks} today={today} />
    </Page>
  );
}

function Streaks({ days, today, done }: { days: Days | CalendarTrack['days']; today: string; done: string }) {
  return (
    <Figures
      of={{ [text.streak]: streakOf(days, today), [text.longest]: longestStreak(days), [done]: days.size }}
    />
  );
}

function TrackToday({ track, today }: { track: CalendarTrack; today: string }) {
  const link = track.linkTo(today);
  return (
    <section class="daily-track" aria-label={track.words.title}>
      {link && (
        <Button kind="dark" onClick={() => navigate(link)}>
          {track.days.get(today)?.mark}
          {track.days.get(today)?.outcome ?? track.words.playToday}
        </Button>
      )}
      <Streaks days={track.days} today={today} done={track.words.done} />
    </section>
  );
}

function Variations({ date }: { date: string }) {
  return (
    <dl class="daily-variations">
      {variationsOf(date).map(({ name, about }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{about}</dd>
        </div>
      ))}
    </dl>
  );
}

function medalOf(days: Days, date: string) {
  const day = days.get(date);
  return day && medalFor(dailyTargets(date), day.run.score);
}

function statesOf({ days, tracks, date }: Props): string[] {
  const [day, medal] = [days.get(date), medalOf(days, date)];
  return [
    day ? text.outcome(day.run.score, day.onTheDay) : text.unplayed,
    ...(medal ? [describeMedal(medal)] : []),
    ...tracks.flatMap((track) => track.days.get(date)?.outcome ?? []),
  ];
}

function Month({ days, tracks, today }: Calendar & { today: string }) {
  const [first, setFirst] = useState(firstOfMonth(today));
  const dates = datesOfMonth(first);
  const next = addDays(first, dates.length);
  const header = useRef<HTMLElement>(null);
  const showPrevious = () => setFirst(firstOfMonth(addDays(first, -1)));
  const showNext = () => {
    // Next month is disabled in the present month, and would lose the keyboard's focus.
    if (next === firstOfMonth(today)) header.current!.querySelector('button')!.focus();
    setFirst(next);
  };
  return (
    <section class="sheet daily-month">
      <header ref={header}>
        <IconButton icon="back" label={text.earlier} onClick={showPrevious} />
        <h2 aria-live="polite">{text.month(first)}</h2>
        {next <= today && <IconButton icon="back" label={text.later} onClick={showNext} />}
      </header>
      <div class="dates">
        {text.weekdays.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((date) => (
          <DayButton key={date} days={days} tracks={tracks} date={date} today={today} />
        ))}
      </div>
      <p class="aside">
        <span class="on-the-day">{text.key.onTheDay}</span>
        <span class="later">{text.key.later}</span>
        {tracks.map(({ mark, words: { key } }) => (
          <span key={key} class="track">
            {mark}
            {key}
          </span>
        ))}
      </p>
    </section>
  );
}

function DayButton({ days, tracks, date, today }: Props & { today: string }) {
  const day = days.get(date);
  return (
    <button
      type="button"
      class={day && (day.onTheDay ? 'on-the-day' : 'later')}
      style={{ gridColumn: String(weekdayOf(date) + 1) }}
      disabled={date > today}
      aria-current={date === today && 'date'}
      aria-label={text.dayLabel(date, statesOf({ days, tracks, date }).join('. '))}
      onClick={() => (dialog.value = <DayDialog key={date} days={days} tracks={tracks} date={date} />)}
    >
      <span>{Number(date.slice(8))}</span>
      {day && <b>{words.number(day.run.score)}</b>}
      <MedalMark medal={medalOf(days, date)} />
      {tracks.map((track) => track.days.get(date)?.mark)}
    </button>
  );
}

function DayDialog({ days, tracks, date }: Props) {
  return (
    <Dialog title={text.fullDate(date)}>
      <Variations date={date} />
      <Targets targets={dailyTargets(date)} score={days.get(date)?.run.score} />
      {statesOf({ days, tracks, date }).map((state) => (
        <p key={state}>{state}</p>
      ))}
      {date < localDate() && !days.get(date)?.onTheDay && <p class="aside">{text.pastDay}</p>}
      <Button kind="main" onClick={() => navigate(dailyLink(date))}>
        {text.playDay}
      </Button>
      {tracks.map((track) => {
        const link = track.linkTo(date);
        return (
          link && (
            <Button key={link} kind="dark" onClick={() => navigate(link)}>
              {track.words.playDay}
            </Button>
          )
        );
      })}
      <div class="button-row">
        {days.has(date) && (
          <Button onClick={() => navigate(`${dailyLink(date)}/best`)}>{text.watchBest}</Button>
        )}
        <Button onClick={closeDialog}>{uiWords.close}</Button>
      </div>
    </Dialog>
  );
}
