import { StorageError } from '../../platform/storage.ts';
import { Cancellation, Refusal } from '../refusal.ts';
import { Button } from './button.tsx';
import { Dialog, closeDialog, dialog } from './dialog.tsx';
import { uiWords } from './words.ts';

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
          {error instanceof Refusal ? error.message : uiWords.storage.failed(error.message)}
        </p>
        <Button onClick={closeDialog}>{uiWords.close}</Button>
      </Dialog>
    );
  }
}
