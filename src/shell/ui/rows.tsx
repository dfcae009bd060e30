import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { menuWords } from '../menu/words.ts';
import { Button } from './button.tsx';

const FIRST_ROWS = 4;
const MORE_ROWS = 25;

/** A list of `Row`s that shows only its first few until asked. `none` stands in for an empty one. */
export function Rows({ rows, none }: { rows: readonly ComponentChild[]; none: string }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  if (rows.length === 0) return <p class="aside">{none}</p>;
  return (
    <>
      <ul class="rows runs">{rows.slice(0, shown)}</ul>
      {shown < rows.length && (
        <Button onClick={() => setShown(shown + MORE_ROWS)}>{menuWords.showMore}</Button>
      )}
    </>
  );
}
