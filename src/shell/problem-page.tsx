import { navigate } from './router.ts';
import { Button } from './ui/button.tsx';
import { Page } from './ui/page.tsx';
import { words } from './words/first.ts';

/** It leads to Classic, since the bare URL might lead back to the link that failed. */
export const problemPage = (message: string) => (
  <Page title={words.problem.title}>
    <section class="sheet">
      <p role="alert" class="problem">
        {message}
      </p>
      <Button kind="main" onClick={() => navigate('#/snake')}>
        {words.problem.playOn}
      </Button>
    </section>
  </Page>
);
