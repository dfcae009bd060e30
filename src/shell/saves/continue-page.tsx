import { GAME_KINDS } from '../../game-kinds.ts';
import { SHELVES } from '../../shelves.ts';
import { pageWords } from '../menu/words.ts';
import type { Route } from '../screen.ts';
import { Page } from '../ui/page.tsx';
import { readSaves } from './finding.ts';
import { type SaveHeader, listSaves } from './saved-games.ts';
import { UnfinishedList } from './unfinished-list.tsx';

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
