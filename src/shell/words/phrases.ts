/** Not `Intl`, whose first use costs a slow phone tens of milliseconds before the first frame. */
export const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');
export const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
export const count = (amount: number, noun: string) => `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const day = (at: number) => new Date(at).toLocaleDateString('en', { month: 'short', day: 'numeric' });

/** As `1:05.3`, or `2:01:05` from an hour up. */
export function duration(ms: number): string {
  const clock = new Date(ms).toISOString().slice(14, 21);
  return ms < 3_600_000 ? clock.replace(/^0/, '') : `${Math.floor(ms / 3_600_000)}:${clock.slice(0, 5)}`;
}
