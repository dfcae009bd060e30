import { readText } from '../../platform/sharing.ts';
import { menuWords } from '../menu/words.ts';
import { navigate } from '../router.ts';
import { protectStorage } from '../saves/protect-storage.ts';
import type { Route } from '../screen.ts';
import { attempt } from '../ui/attempt.tsx';
import { Button } from '../ui/button.tsx';
import { handOver } from '../ui/hand-over.tsx';
import { Icon } from '../ui/icon.tsx';
import { notify } from '../ui/notices.ts';
import { Page } from '../ui/page.tsx';
import { withProgress } from '../ui/progress.tsx';
import { exportBackup, importBackup } from './backup.ts';
import { checkBackupSize } from './file.ts';
import { backupWords as text } from './words.ts';

export const route: Route = async () => ({ page: <BackupPage /> });

export async function mergeBackup(file: string): Promise<void> {
  await importBackup(file, withProgress);
  notify(text.merged);
  protectStorage();
  navigate('#/records');
}

async function exportFile(): Promise<void> {
  // Chrome's share sheet refuses a .json.
  const name = `papercoil-${new Date().toISOString().slice(0, 10)}.txt`;
  await handOver(new File([await exportBackup()], name, { type: 'text/plain' }));
}

async function importFile(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  // Or picking the same file again would do nothing.
  picker.value = '';
  if (!file) return;
  checkBackupSize(file.size);
  await mergeBackup(await readText(file));
}

function BackupPage() {
  return (
    <Page title={menuWords.backup}>
      <section class="sheet">
        <p>{text.why}</p>
        <div class="button-row">
          <Button icon="share" onClick={() => attempt(text.export, exportFile)}>
            {text.export}
          </Button>
          <label class="button picker">
            <Icon name="install" />
            {text.import}
            <input
              type="file"
              onChange={({ currentTarget }) => void attempt(text.import, () => importFile(currentTarget))}
            />
          </label>
        </div>
      </section>
    </Page>
  );
}
