import { SHELVES } from '../shelves.ts';
import type { Route } from './screen.ts';
import { Page } from './ui/page.tsx';
import { UnfinishedList } from './unfinished-list.tsx';
import { pageWords } from './words/pages.ts';

export const route: Route = async () => {
  const games = (await Promise.all(SHELVES.map((list) => list()))).flat();
  return {
    page: (
      <Page title={pageWords.menu.continue}>
        <section class="sheet">
          <UnfinishedList first={games.toSorted((a, b) => b.at - a.at)} />
        </section>
      </Page>
    ),
  };
};
