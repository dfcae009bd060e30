import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { useToday } from '../../../../shell/ui/use-today.ts';
import { linkOfDay } from '../day-link.ts';
import { linkTo, packSeals, titleOf } from '../packs/pack-puzzle.ts';
import { PACKED_PUZZLES, PACK_NAMES } from '../packs/packs.ts';
import type { Standing } from '../standing.ts';
import { goldsAmong } from '../storage/seals.ts';
import { puzzleWords as text } from '../words.ts';
import { Pack, TILES_ACROSS } from './pack.tsx';
import './puzzles-page.css';
import { Today } from './today.tsx';

const STRIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -TILES_ACROSS,
  ArrowDown: TILES_ACROSS,
};

function moveAmongTiles(event: KeyboardEvent): void {
  const tiles = [...document.querySelectorAll<HTMLElement>('.puzzle-tile')];
  const [from, stride] = [tiles.indexOf(event.target as HTMLElement), STRIDES[event.key]];
  const to = from >= 0 && stride && tiles[from + stride];
  if (!to) return;
  event.preventDefault();
  to.focus();
}

export function PuzzlesPage({ standing }: { standing: Standing }) {
  const { seals, next } = standing;
  const today = useToday();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tile = list.current!.querySelector<HTMLElement>('[aria-current=step]');
    tile?.focus({ preventScroll: true });
    // Today's puzzle stays in view if there is room for both.
    tile?.closest('section')!.scrollIntoView({ block: 'nearest' });
    tile?.scrollIntoView({ block: 'nearest' });
  }, []);
  const held = packSeals(seals);
  const footer = (
    <div class="button-row puzzles-footer">
      {!seals.has(today) && <Button onClick={() => navigate(linkOfDay(today))}>{text.list.today}</Button>}
      {next && (
        <Button kind="main" onClick={() => navigate(linkTo(next))}>
          {titleOf(next)}
        </Button>
      )}
    </div>
  );
  return (
    <Page title={text.title} footer={next && footer}>
      <div ref={list} class="puzzle-list" onKeyDown={moveAmongTiles}>
        <Today standing={standing} today={today} />
        {PACK_NAMES.map((pack) => (
          <Pack key={pack} pack={pack} standing={standing} />
        ))}
        <p class="tally">
          {text.list.seals(held.length, PACKED_PUZZLES.length)} · {text.list.gold(goldsAmong(held))}
        </p>
      </div>
    </Page>
  );
}
