import type { Lab } from './lab.ts';

export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  readonly must?: number;
  readonly aim?: number;
  readonly moreIsBetter?: true;
  readonly detail?: string;
}

export type Group = (lab: Lab) => AsyncGenerator<Row>;

export const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const meets = ({ value, moreIsBetter }: Row, budget: number | undefined) =>
  budget === undefined || (moreIsBetter ? value >= budget : value <= budget);

export const HEADER = '| measure | must | aim | measured | |\n| --- | --- | --- | --- | --- |';

export function lineOf(row: Row): string {
  const { measure, must, aim, value, unit, detail } = row;
  const amount = (each: number | undefined) => (each === undefined ? '' : `${figure(each)}${unit}`);
  const measured = detail ? `${amount(value)} (${detail})` : amount(value);
  const verdict = !meets(row, must)
    ? 'MISSED'
    : aim !== undefined && meets(row, aim)
      ? 'aim met'
      : must === undefined
        ? ''
        : 'must met';
  return `| ${[measure, amount(must), amount(aim), measured, verdict].join(' | ')} |`;
}

export const ratioOf = (ms: number, baselineMs: number) => ({
  value: ms / baselineMs,
  unit: '×',
  detail: `${figure(ms)} ms against ${figure(baselineMs)}`,
});
