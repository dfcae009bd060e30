import { StorageError } from '../../platform/storage.ts';
import { pageWords } from '../menu/words.ts';
import { Cancellation, Refusal } from '../refusal.ts';
import { keepingWords } from '../saves/words.ts';
import { Button } from './button.tsx';
import { Dialog, closeDialog, dialog } from './dialog.tsx';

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
