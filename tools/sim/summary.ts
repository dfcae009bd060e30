import type { Result } from './play.ts';

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const figure = (value: number) => value.toLocaleString('en-GB', { maximumFractionDigits: 1 });
const duration = (ms: number) => (ms < 1 ? `${(ms * 1000).toFixed(2)} µs` : `${ms.toFixed(2)} ms`);

function meanWithError(values: readonly number[]): string {
  const mean = sum(values) / values.length;
  if (values.length < 2) return figure(mean);
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${figure(mean)} ± ${figure(Math.sqrt(variance / values.length))} (standard error)`;
}

/** `names` has the bot of each seat. */
export function summaryOf(results: readonly Result[], names: readonly string[]): string {
  const lines = results.map(({ line }) => line);
  const isDuel = names.length > 1;
  const steps = lines.map((line) => line.steps);
  const count = (isCounted: (line: Result['line']) => unknown) => lines.filter(isCounted).length;
  const share = (part: number) => `${part} of ${lines.length} (${figure((100 * part) / lines.length)}%)`;
  const seatRows = (label: string, valueOf: (seat: number) => string) =>
    names.map((name, seat) => `${label}${isDuel ? `, seat ${seat} (${name})` : ''}: ${valueOf(seat)}`);
  const rowIfAny = (label: string, part: number) => (part > 0 ? [`${label}: ${share(part)}`] : []);

  return [
    ...seatRows('wins', (seat) =>
      share(count(({ end, winner }) => (isDuel ? winner === seat : end === 'won'))),
    ),
    ...rowIfAny(
      'draws',
      count(({ end, winner }) => end && winner === null),
    ),
    ...rowIfAny(
      'forfeits',
      count(({ forfeits }) => forfeits),
    ),
    ...rowIfAny(
      'stopped by --max-steps',
      count(({ end, forfeits }) => !end && !forfeits),
    ),
    `mean steps: ${meanWithError(steps)}`,
    ...(isDuel ? [] : [`mean score: ${meanWithError(lines.map(({ score }) => score))}`]),
    ...seatRows('time per move', (seat) =>
      duration(
        sum(results.map(({ thoughtMs }) => thoughtMs[seat]!)) / sum(results.map(({ moves }) => moves[seat]!)),
      ),
    ),
  ].join('\n');
}

/** One line, for a rival of the ladder against the one below. */
export function rungSummaryOf(results: readonly Result[], [upper, lower]: readonly string[]): string {
  const [wins, losses] = [0, 1].map((seat) => results.filter(({ line }) => line.winner === seat).length);
  const decided = wins! + losses!;
  const share = decided > 0 ? `${figure((100 * wins!) / decided)}% of those decided` : 'none decided';
  return `${upper} against ${lower}: ${wins} won, ${losses} lost, ${results.length - decided} drawn (${share})`;
}
