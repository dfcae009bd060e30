/** Makes sure that the end-to-end tests have a browser. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.ts';

if (!findChromium()) {
  const canUseDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = canUseDebian
    ? 'apt-get update -qq && apt-get install -y -qq chromium'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}
