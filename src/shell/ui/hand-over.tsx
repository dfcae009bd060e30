import { installed, isIos } from '../../platform/install.ts';
import { download, offerShare } from '../../platform/sharing.ts';
import { Button } from './button.tsx';
import { Dialog, closeDialog, dialog } from './dialog.tsx';
import { uiWords } from './words.ts';

/** Gives the player a file: on a phone by the share sheet, and as a download if that cannot be had. */
export async function handOver(file: File): Promise<void> {
  const outcome = matchMedia('(pointer: coarse)').matches
    ? await offerShare({ files: [file] })
    : 'unsupported';
  // A download can trap an installed iOS app, and a share that came too long after its tap works from a new one.
  if (outcome === 'failed' && isIos() && installed.peek()) dialog.value = <ShareFailed file={file} />;
  else if (outcome === 'failed' || outcome === 'unsupported') download(file);
}

const ShareFailed = ({ file }: { file: File }) => (
  <Dialog title={uiWords.share}>
    <p role="alert" class="problem">
      {uiWords.sharing.failed}
    </p>
    <div class="button-row">
      <Button onClick={() => (closeDialog(), download(file))}>{uiWords.sharing.download}</Button>
      <Button onClick={() => (closeDialog(), handOver(file))}>{uiWords.storage.retry}</Button>
    </div>
    <Button kind="dark" onClick={closeDialog}>
      {uiWords.close}
    </Button>
  </Dialog>
);
