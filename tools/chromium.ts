import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const onPath = (name: string) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** `CHROMIUM_PATH`, else one on `PATH`, else Playwright's own download. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM_PATH ??
    [...onPath('chromium'), ...onPath('chromium-browser'), chromium.executablePath()].find(existsSync)
  );
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
};
