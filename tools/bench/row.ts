import type { Lab } from './lab.ts';

export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  readonly target?: number;
  readonly moreIsBetter?: true;
  readonly detail?: string;
}

export type Group = (lab: Lab) => AsyncGenerator<Row>;

export const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const meets = ({ value, target, moreIsBetter }: Row) =>
  target === undefined || (moreIsBetter ? value >= target : value <= target);

export const HEADER = '| measure | target | measured | |\n| --- | --- | --- | --- |';

export function lineOf(row: Row): string {
  const { measure, target, value, unit, detail } = row;
  const amount = (each: number | undefined) => (each === undefined ? '' : `${figure(each)}${unit}`);
  const measured = detail ? `${amount(value)} (${detail})` : amount(value);
  const verdict = target === undefined ? '' : meets(row) ? 'met' : 'MISSED';
  return `| ${[measure, amount(target), measured, verdict].join(' | ')} |`;
}

export const ratioOf = (ms: number, baselineMs: number) => ({
  value: ms / baselineMs,
  unit: '×',
  detail: `${figure(ms)} ms against ${figure(baselineMs)}`,
});
