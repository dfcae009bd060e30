import { menuWords } from '../menu/words.ts';
import type { Route } from '../screen.ts';
import { Page } from '../ui/page.tsx';
import { UnfinishedList } from './unfinished-list.tsx';
import { listingOfSave, readWaiting } from './waiting.ts';

export const route: Route = async () => {
  const saves = await readWaiting();
  const games = await Promise.all(saves.map(async (save) => ({ ...(await listingOfSave(save)), save })));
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
