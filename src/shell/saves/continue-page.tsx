import { loadLinkDescriptions, loadParts } from '../feature.ts';
import { menuWords } from '../menu/words.ts';
import type { Route } from '../screen.ts';
import { Page } from '../ui/page.tsx';
import { loadGameKinds, readSaves } from './finding.ts';
import { type SaveHeader, listSaves } from './saved-games.ts';
import { UnfinishedList } from './unfinished-list.tsx';

export const route: Route = async () => {
  const [kinds, menus, describe] = await Promise.all([
    loadGameKinds(),
    loadParts('menu'),
    loadLinkDescriptions(),
  ]);
  const games = (await readSaves(kinds, (store) => listSaves(store, kinds))).map((save) => {
    const { savedGame } = menus.find((menu) => menu.savedGame?.kind === save.kind)!;
    return { ...savedGame!.list(save as SaveHeader<never>, describe), save };
  });
  return {
    page: (
      <Page title={menuWords.continue}>
        <section class="sheet">
          <UnfinishedList first={games} />
        </section>
      </Page>
    ),
  };
};
