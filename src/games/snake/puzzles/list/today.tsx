import { addDays, weekdayOf } from '../../../../platform/dates.ts';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { streakOf } from '../../storage/streak.ts';
import { linkOfDay } from '../day-link.ts';
import { SealMark } from '../seal-mark.tsx';
import { type Standing, stateOf } from '../standing.ts';
import { puzzleWords as text } from '../words.ts';

const LAST_WEEK = [-6, -5, -4, -3, -2, -1, 0];

/** Today's puzzle, and the seals of the last seven days. */
export function Today({ standing, today }: { standing: Standing; today: string }) {
  const { seals } = standing;
  const seal = seals.get(today);
  const link = linkOfDay(today);
  return (
    <section class="sheet today">
      <button type="button" class="open-today" onClick={() => navigate(link)}>
        {seal ? (
          <SealMark isGold={seal.isGold} />
        ) : (
          <svg viewBox="-26 -26 52 52" aria-hidden="true">
            <use href="#scallop" fill="var(--cinnabar)" />
            <circle r="18.5" fill="none" stroke="var(--gold)" />
            <path d="M-6-10 11 0-6 10Z" fill="var(--shell)" />
          </svg>
        )}
        <b>{text.list.todays}</b>{' '}
        <small>
          {text.list.states[stateOf(standing, today, link)]} · {text.list.streak(streakOf(seals, today))}
        </small>
      </button>
      <div class="week">
        {LAST_WEEK.map((offset) => addDays(today, offset)).map((date) => (
          <span key={date} aria-hidden="true">
            <i>{seals.has(date) && <SealMark isGold={seals.get(date)!.isGold} />}</i>
            {text.list.weekdays[weekdayOf(date)]}
          </span>
        ))}
        <Button onClick={() => navigate('#/daily/calendar')}>{text.list.calendar}</Button>
      </div>
    </section>
  );
}
