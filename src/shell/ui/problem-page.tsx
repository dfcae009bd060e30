import { StorageError } from '../../platform/storage.ts';
import { Refusal } from '../refusal.ts';
import { navigate } from '../router.ts';
import { keepingWords } from '../saves/words.ts';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { Page } from './page.tsx';

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof StorageError) return keepingWords.storage.failed(error.message);
  reportError(error);
  return words.problem.unexpected(String(error));
}

/** It leads to Classic, since the bare URL might lead back to the link that failed. */
export const problemPage = (error: unknown) => (
  <Page title={words.problem.title}>
    <section class="sheet">
      <p role="alert" class="problem">
        {explain(error)}
      </p>
      {error instanceof StorageError && (
        <Button onClick={() => navigate(location.hash, { replace: true })}>
          {keepingWords.storage.retry}
        </Button>
      )}
      <Button kind="main" onClick={() => navigate('#/snake')}>
        {words.problem.playOn}
      </Button>
    </section>
  </Page>
);
