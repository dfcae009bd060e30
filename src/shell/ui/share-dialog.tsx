import { useState } from 'preact/hooks';
import { copyText, offerShare } from '../../platform/sharing.ts';
import { Button } from './button.tsx';
import { Dialog, closeDialog, dialog } from './dialog.tsx';
import { handOver } from './hand-over.tsx';
import { uiWords } from './words.ts';

const text = uiWords.sharing;

interface Shared {
  readonly hash: string;
  readonly message: string;
  /** Shared by itself, since chat apps drop the text that comes with a picture. */
  readonly picture?: () => Promise<File>;
}

export function share({ hash, message, picture }: Shared): void {
  const url = location.origin + location.pathname + hash;
  dialog.value = (
    <Dialog title={uiWords.share}>
      <p>{message}</p>
      <label class="field">
        <span class="legend">{text.link}</span>
        <input type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="button-row">
        <CopyButton label={text.copy} text={`${message}\n${url}`} />
        {picture && (
          <Button icon="picture" onClick={async () => handOver(await picture())}>
            {text.picture}
          </Button>
        )}
      </div>
      <Button kind="dark" onClick={closeDialog}>
        {uiWords.close}
      </Button>
    </Dialog>
  );
  // Whatever comes of it, the link is there to copy.
  void offerShare({ url, text: message });
}

/** The text is ready beforehand, because Safari copies only in the very moment of a tap. */
export function CopyButton({ label, text: content }: { label: string; text: string }) {
  const [worked, setWorked] = useState<boolean>();
  if (worked === false)
    return <textarea readOnly aria-label={text.copyByHand} title={text.copyByHand} value={content} />;
  return (
    <Button icon="link" onClick={async () => setWorked(await copyText(content))}>
      {worked ? text.copied : label}
    </Button>
  );
}
