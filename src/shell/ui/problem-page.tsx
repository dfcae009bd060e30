import { StorageError } from '../../platform/storage.ts';
import { features } from '../feature.ts';
import { hasLoadFailed } from '../load-failure.ts';
import { Refusal } from '../refusal.ts';
import { navigate } from '../router.ts';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { Page } from './page.tsx';
import { uiWords } from './words.ts';

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof StorageError) return uiWords.storage.failed(error.message);
  if (hasLoadFailed.peek()) return words.loadFailure;
  reportError(error);
  return uiWords.problem.unexpected(String(error));
}

const waysOn = (error: unknown) =>
  error instanceof Refusal && error.wayOn
    ? [error.wayOn]
    : features.flatMap(({ fallback }) => fallback?.() ?? []);

export const problemPage = (error: unknown) => (
  <Page title={uiWords.problem.title}>
    <section class="sheet">
      <p role="alert" class="problem">
        {explain(error)}
      </p>
      {error instanceof StorageError && (
        <Button onClick={() => navigate(location.hash, { replace: true })}>{uiWords.storage.retry}</Button>
      )}
      {waysOn(error).map(({ link, label }) => (
        <Button key={link} kind="main" onClick={() => navigate(link)}>
          {label}
        </Button>
      ))}
    </section>
  </Page>
);
