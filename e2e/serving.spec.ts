import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from './support/test.ts';

// The test runner's colour settings can make Node warn, so the command gets no environment.
const serve = (...flags) =>
  spawnSync(process.execPath, ['bin/serve.js', ...flags], { encoding: 'utf8', env: {} });

test('the command serves the game at the URL that it prints', async ({ page }) => {
  const server = spawn('node', ['bin/serve.js', '--port', '0']);
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const url = new URL(/http\S+/.exec(line)[0]);
    await page.goto(url.href);
    await expect.poll(() => page.evaluate(() => window.papercoil?.state()?.phase)).toBe('ready');
    expect(serve('--port', url.port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is in use'),
    });
  } finally {
    server.kill();
  }
});

test('a wrong flag gets one line and a failing exit, and --help lists the right ones', () => {
  expect(serve('--prot')).toMatchObject({ status: 1, stderr: "error: unknown option '--prot'\n" });
  expect(serve('--port', 'x')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*whole number.*\n$/),
  });
  expect(serve('--port', '0', '--port', '0').stderr).toContain('given twice');
  expect(serve('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
});

test('the lockfile names no registry mirror', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toMatch(
    /"resolved": "(?!https:\/\/registry\.npmjs\.org\/)/,
  );
});
