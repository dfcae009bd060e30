import { isIos } from '../platform/install.ts';
import type { Route } from './screen.ts';
import { Page } from './ui/page.tsx';
import { words } from './words.ts';

export const route: Route = async () => ({ page: <InstallSteps /> });

function InstallSteps() {
  const steps = isIos() ? words.install.iosSteps : words.install.otherSteps;
  return (
    <Page title={words.install.title}>
      <section class="sheet">
        <p>{isSecureContext ? words.install.why : words.install.needsHttps}</p>
        <ol class="steps">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </section>
    </Page>
  );
}
