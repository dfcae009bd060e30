import { useState } from 'preact/hooks';
import { readAddress } from '../../../shell/links/address.ts';
import { navigate } from '../../../shell/router.ts';
import { readSaves } from '../../../shell/saves/finding.ts';
import { listSaves } from '../../../shell/saves/saved-games.ts';
import type { Route } from '../../../shell/screen.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Options } from '../../../shell/ui/fields.tsx';
import { Page } from '../../../shell/ui/page.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { speedName } from '../play/describe.ts';
import { MazeField, ModifierField } from '../play/modes/variety-fields.tsx';
import { modeWords } from '../play/modes/words.ts';
import { SEAT_KINDS } from './feature.ts';
import { LadderSheet } from './ladder/ladder-sheet.tsx';
import { type Climb, readClimb } from './ladder/progress.ts';
import { DUEL_RULE_NAMES, duelLink, readDuel } from './link.ts';
import { DEFAULT_DUEL, type Duel, SEAT_COUNT, type SeatKind, roundSetup } from './rounds.ts';
import { duelKind, lastDuelLink } from './saves.ts';
import { mazesFor, modifiersFor, withFittingVariety } from './variety.ts';
import { duelWords } from './words.ts';

const SIZES = [{ width: 14, height: 16 }, DEFAULT_DUEL.size, { width: 28, height: 34 }];
const STEP_TIMES_MS = [200, 160, DEFAULT_DUEL.stepMs, 90];
const text = modeWords;

export const route: Route = async () => {
  const [last, [save], climb] = await readSaves([duelKind], (store) =>
    Promise.all([lastDuelLink(store), listSaves(store, [duelKind]), readClimb(store)]),
  );
  const first = { ...readDuel(readAddress(last ?? '').rest), seed: undefined };
  return { page: <DuelsPage first={first} unfinished={save?.link} climb={climb} /> };
};

function DuelsPage({
  first,
  unfinished,
  climb,
}: {
  first: Duel;
  unfinished: string | undefined;
  climb: Climb;
}) {
  const [duel, setDuel] = useState(first);
  const change = (part: Partial<Duel>) => setDuel(withFittingVariety({ ...duel, ...part }));
  const reseat = (seat: number, kind: SeatKind | undefined) =>
    change({ seats: duel.seats.toSpliced(seat, 1, ...(kind ? [kind] : [])) });
  const footer = (
    <div class="button-row">
      {unfinished && <Button onClick={() => navigate(unfinished)}>{uiWords.resume}</Button>}
      <Button kind="main" onClick={() => navigate(duelLink(duel), { fresh: true })}>
        {text.start}
      </Button>
    </div>
  );
  return (
    <Page title={duelWords.title} footer={footer}>
      <LadderSheet climb={climb} />
      <section class="sheet">
        {Array.from({ length: Math.min(SEAT_COUNT.max, duel.seats.length + 1) }, (_, seat) => (
          <Options
            key={seat}
            label={duelWords.seat(seat)}
            options={seat < SEAT_COUNT.min ? SEAT_KINDS : [...SEAT_KINDS, undefined]}
            isPicked={(kind) => kind === duel.seats[seat]}
            onPick={(kind) => reseat(seat, kind)}
          >
            {(kind) => duelWords.kinds[kind ?? 'none']}
          </Options>
        ))}
        <p class="aside">{duelWords.controls}</p>
      </section>
      <section class="sheet">
        <Options
          label={duelWords.rules}
          options={DUEL_RULE_NAMES}
          isPicked={(rules) => rules === duel.rules}
          onPick={(rules) => change({ rules })}
        >
          {(rules) => duelWords.games[rules].name}
        </Options>
        <p class="aside">{duelWords.games[duel.rules].about}</p>
        <Options
          label={text.board}
          options={SIZES}
          isPicked={({ width, height }) => width === duel.size.width && height === duel.size.height}
          onPick={(size) => change({ size })}
        >
          {({ width, height }) => text.size(width, height)}
        </Options>
        <Options
          label={text.speed}
          options={STEP_TIMES_MS}
          isPicked={(ms) => ms === duel.stepMs}
          onPick={(stepMs) => change({ stepMs })}
        >
          {speedName}
        </Options>
        <MazeField
          offered={mazesFor(duel)}
          picked={duel.maze}
          setupWith={(maze) => roundSetup({ ...duel, maze }, 0)}
          of={[duel.size, duel.seats]}
          onChange={(maze) => change({ maze })}
        />
      </section>
      <section class="sheet">
        <ModifierField
          offered={modifiersFor(duel)}
          mods={duel.mods ?? []}
          onChange={(mods) => change({ mods })}
        />
        {duel.rules === 'blockade' && <p class="aside">{duelWords.moreWithFood}</p>}
      </section>
    </Page>
  );
}
