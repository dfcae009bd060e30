import { useState } from 'preact/hooks';
import { transact } from '../../platform/database.ts';
import { askBefore } from '../../shell/dialog.tsx';
import { closeScreen, navigate } from '../../shell/router.ts';
import type { Route } from '../../shell/screen.ts';
import { Button, IconButton } from '../../shell/ui/button.tsx';
import { Page } from '../../shell/ui/page.tsx';
import { cardWords } from '../../shell/words/cards.ts';
import { duelWords } from '../../shell/words/duel.ts';
import { keepingWords } from '../../shell/words/keeping.ts';
import { pageWords } from '../../shell/words/pages.ts';
import { lastDuel } from '../keeping/duel-save.ts';
import { type Save, bringForward, dropSave, listSaves } from '../keeping/saves.ts';
import { RunRow } from './run-row.tsx';

const text = keepingWords.unfinished;

export const route: Route = async () => ({
  page: <ContinuePage first={(await transact(listSaves)) ?? []} />,
});

async function open(save: Save): Promise<void> {
  // The game under the menu may be another run of the same link.
  closeScreen();
  await transact((store) => bringForward(store, save));
  navigate(save.link);
}

function ContinuePage({ first }: { first: Save[] }) {
  const [saves, setSaves] = useState(first);
  const duel = lastDuel.read();
  async function drop(save: Save): Promise<void> {
    closeScreen();
    setSaves((await transact((store) => (dropSave(store, save), listSaves(store)))) ?? saves);
  }
  return (
    <Page title={pageWords.menu.continue}>
      <section class="sheet">
        {duel?.standing && (
          <Button
            icon="duel"
            onClick={() => navigate(duel.link)}
          >{`${pageWords.menu.duel} ${duelWords.tally(duel.standing.wins)}`}</Button>
        )}
        {saves.length === 0 && !duel?.standing && <p>{text.none}</p>}
        <ul class="runs">
          {saves.map((save) => (
            <RunRow key={save.id} run={save} details={[text.steps(save.steps)]}>
              <IconButton icon="play" label={cardWords.resume} onClick={() => open(save)} />
              <IconButton
                icon="drop"
                label={text.drop}
                onClick={() => askBefore(text.drop, text.dropIt(save.score), () => drop(save))}
              />
            </RunRow>
          ))}
        </ul>
      </section>
    </Page>
  );
}
