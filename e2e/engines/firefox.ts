import { execSync } from 'node:child_process';
import { launch } from 'puppeteer-core';
import { type Driver, WINDOW } from './driver.ts';

export async function openFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: execSync('command -v firefox-esr', { encoding: 'utf8' }).trim(),
    headless: false,
    defaultViewport: WINDOW,
    timeout: 0,
  });
  const page = await browser.newPage();
  // The test's own time limit is the only one.
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
