import { useEffect, useRef, useState } from 'preact/hooks';
import { addDays, datesOfMonth, firstOfMonth, localDate, weekdayOf } from '../../../platform/dates.ts';
import { navigate } from '../../../shell/router.ts';
import { Button, IconButton } from '../../../shell/ui/button.tsx';
import { Dialog, closeDialog, dialog } from '../../../shell/ui/dialog.tsx';
import { Figures } from '../../../shell/ui/figures.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { longestStreak, streakOf } from '../storage/streak.ts';
import './daily.css';
import { describeDay, variationsOf } from './describe-day.ts';
import { dailyLink } from './setup.ts';
import type { Days } from './storage.ts';
import { dailyWords as text } from './words.ts';

const DATE_CHECK_MS = 1000;

interface Props {
  days: Days;
  date: string;
}

/** The page may be left open over midnight. */
function useToday(): string {
  const [today, setToday] = useState(localDate);
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function CalendarPage({ days }: { days: Days }) {
  const today = useToday();
  return (
    <Page title={text.title}>
      <section class="sheet daily-today">
        <h2>{text.dayAndMonth(today)}</h2>
        <Button kind="main" onClick={() => navigate('#/daily')}>
          {text.playToday} <small>{describeDay(today)}</small>
        </Button>
        <Variations date={today} />
        <Figures
          of={{
            [text.streak]: streakOf(days, today),
            [text.longest]: longestStreak(days),
            [text.played]: days.size,
          }}
        />
      </section>
      <Month days={days} today={today} />
    </Page>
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

function stateOf({ days, date }: Props): string {
  const day = days.get(date);
  return day ? text.outcome(day.run.score, day.onTheDay) : text.unplayed;
}

function Month({ days, today }: { days: Days; today: string }) {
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
          <DayButton key={date} days={days} date={date} today={today} />
        ))}
      </div>
      <p class="aside">
        <span class="on-the-day">{text.key.onTheDay}</span>
        <span class="later">{text.key.later}</span>
      </p>
    </section>
  );
}

function DayButton({ days, date, today }: Props & { today: string }) {
  const day = days.get(date);
  return (
    <button
      type="button"
      class={day && (day.onTheDay ? 'on-the-day' : 'later')}
      style={{ gridColumn: String(weekdayOf(date) + 1) }}
      disabled={date > today}
      aria-current={date === today && 'date'}
      aria-label={text.dayLabel(date, stateOf({ days, date }))}
      onClick={() => (dialog.value = <DayDialog key={date} days={days} date={date} />)}
    >
      <span>{Number(date.slice(8))}</span>
      {day && <b>{words.number(day.run.score)}</b>}
    </button>
  );
}

function DayDialog({ days, date }: Props) {
  return (
    <Dialog title={text.fullDate(date)}>
      <Variations date={date} />
      <p>{stateOf({ days, date })}</p>
      {date < localDate() && !days.get(date)?.onTheDay && <p class="aside">{text.pastDay}</p>}
      <Button kind="main" onClick={() => navigate(dailyLink(date))}>
        {text.playDay}
      </Button>
      <div class="button-row">
        {days.has(date) && (
          <Button onClick={() => navigate(`${dailyLink(date)}/best`)}>{text.watchBest}</Button>
        )}
        <Button onClick={closeDialog}>{uiWords.close}</Button>
      </div>
    </Dialog>
  );
}
