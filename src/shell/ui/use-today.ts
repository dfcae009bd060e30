import { useEffect, useState } from 'preact/hooks';
import { localDate } from '../../platform/dates.ts';

const DATE_CHECK_MS = 1000;

/** A page may be left open over midnight. */
export function useToday(): string {
  const [today, setToday] = useState(localDate);
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate()), DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
