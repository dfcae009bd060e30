import { backToBoard } from './router.ts';
import { Button } from './ui/button.tsx';
import { Page } from './ui/page.tsx';
import { words } from './words/first.ts';

export const problemPage = (message: string) => (
  <Page title={words.problem.title}>
    <section class="sheet">
      <p role="alert" class="problem">
        {message}
      </p>
      <Button kind="main" onClick={backToBoard}>
        {words.problem.playOn}
      </Button>
    </section>
  </Page>
);
