import { useRef } from 'preact/hooks';
import { mergeBackup } from '../backup/backup-page.tsx';
import { looksLikeBackup } from '../backup/file.ts';
import { menuWords } from '../menu/words.ts';
import { navigate } from '../router.ts';
import type { Route } from '../screen.ts';
import { attempt } from '../ui/attempt.tsx';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { linkIn } from './pasted.ts';
import { linkWords } from './words.ts';

const text = linkWords.open;

export const route: Route = async () => ({ page: <OpenPage /> });

async function open(pasted: string): Promise<void> {
  if (looksLikeBackup(pasted)) await mergeBackup(pasted);
  else navigate(linkIn(pasted));
}

/** On an iPhone a link always opens in Safari, so this is the way into the installed app. */
function OpenPage() {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <Page title={menuWords.openLink}>
      <section class="sheet">
        <label class="field">
          <span class="legend">{text.label}</span>
          <textarea ref={box} rows={4} autocapitalize="off" autocomplete="off" spellcheck={false} />
        </label>
        <Button kind="main" onClick={() => attempt(menuWords.openLink, () => open(box.current!.value))}>
          {text.open}
        </Button>
      </section>
    </Page>
  );
}
