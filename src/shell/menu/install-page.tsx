import { isIos } from '../../platform/install.ts';
import { exportBackup } from '../backup/backup.ts';
import type { Route } from '../screen.ts';
import { Page } from '../ui/page.tsx';
import { CopyButton } from '../ui/share-dialog.tsx';
import { menuWords } from './words.ts';

export const route: Route = async () => ({
  page: <InstallSteps progress={isIos() ? await exportBackup().catch(() => undefined) : undefined} />,
});

function InstallSteps({ progress }: { progress?: string }) {
  const steps = isIos() ? menuWords.install.iosSteps : menuWords.install.otherSteps;
  return (
    <Page title={menuWords.install.title}>
      <section class="sheet">
        <p>{isSecureContext ? menuWords.install.why : menuWords.install.needsHttps}</p>
        <ol class="steps">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
      {progress && (
        <section class="sheet">
          <p>{menuWords.install.ownStorage}</p>
          <CopyButton label={menuWords.install.copyProgress} text={progress} />
        </section>
      )}
    </Page>
  );
}
