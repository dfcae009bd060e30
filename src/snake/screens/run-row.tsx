import type { ComponentChildren } from 'preact';
import { words } from '../../shell/words/first.ts';
import type { Summary } from '../keeping/kept-run.ts';
import { circumstancesOf, describeSetup } from './describe.ts';

interface Props {
  run: Summary;
  details?: readonly string[];
  /** Its buttons. */
  children: ComponentChildren;
}

export function RunRow({ run, details = [], children }: Props) {
  return (
    <li>
      <b>{words.number(run.score)}</b>
      <span>
        {describeSetup(run.setup)}
        <small>{[...circumstancesOf(run), ...details].join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}
