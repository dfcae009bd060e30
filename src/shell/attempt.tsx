import { StorageError } from '../platform/storage.ts';
import { Dialog, closeDialog, dialog } from './dialog.tsx';
import { Cancellation, Refusal } from './refusal.ts';
import { Button } from './ui/button.tsx';
import { keepingWords } from './words/keeping.ts';
import { pageWords } from './words/pages.ts';

/** Does what a button asks, or tells the player why it cannot be done. */
export async function attempt(title: string, act: () => Promise<unknown>): Promise<void> {
  try {
    await act();
  } catch (error) {
    if (error instanceof Cancellation) return;
    if (!(error instanceof Refusal || error instanceof StorageError)) throw error;
    dialog.value = (
      <Dialog key={error} title={title}>
        <p role="alert" class="problem">
          {error instanceof Refusal ? error.message : keepingWords.storage.failed(error.message)}
        </p>
        <Button onClick={closeDialog}>{pageWords.close}</Button>
      </Dialog>
    );
  }
}
