import { GAME_KINDS } from '../game-kinds.ts';
import { SHELVES } from '../shelves.ts';
import { readSaves } from './saves/finding.ts';
import { type SaveHeader, listSaves } from './saves/saved-games.ts';
import type { Route } from './screen.ts';
import { Page } from './ui/page.tsx';
import { UnfinishedList } from './unfinished-list.tsx';
import { pageWords } from './words/pages.ts';

export const route: Route = async () => {
  const saves = await readSaves((store) => listSaves(store, GAME_KINDS));
  const games = saves.map((save) => ({ ...SHELVES[save.kind]!(save as SaveHeader<never>), save }));
  return {
    page: (
      <Page title={pageWords.menu.continue}>
        <section class="sheet">
          <UnfinishedList first={games} />
        </section>
      </Page>
    ),
  };
};
