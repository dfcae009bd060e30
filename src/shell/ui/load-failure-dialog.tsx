import { hasLoadFailed } from '../load-failure.ts';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { uiWords } from './words.ts';

const dismiss = () => void (hasLoadFailed.value = false);

/** It offers a reload, since a browser does not ask twice for a script that has failed. */
export const LoadFailure = () =>
  hasLoadFailed.value && (
    <Dialog title={uiWords.problem.title} onClose={dismiss}>
      <p role="alert">{words.loadFailure}</p>
      <div class="button-row">
        <Button onClick={dismiss}>{uiWords.close}</Button>
        <Button kind="dark" onClick={() => location.reload()}>
          {uiWords.problem.reload}
        </Button>
      </div>
    </Dialog>
  );
