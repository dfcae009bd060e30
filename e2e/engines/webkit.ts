/** WebKitGTK's MiniBrowser, over plain WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { vi } from 'vitest';
import { type Driver, type Key, WINDOW } from './driver.ts';

const KEY_CODES: Record<Key, string> = {
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
};

export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  // A process group of its own, so that the browser's processes end with it.
  const server = spawn('WebKitWebDriver', [`--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid!);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await vi.waitFor(() => send('GET', 'status'), { timeout: 60_000 });
  const { sessionId } = await send('POST', 'session', { capabilities: {} });
  const post = (path: string, body = {}) => send('POST', `session/${sessionId}/${path}`, body);
  const act = (type: string, ...actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', WINDOW);

  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    press: (key) =>
      act('key', { type: 'keyDown', value: KEY_CODES[key] }, { type: 'keyUp', value: KEY_CODES[key] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    screenshot: async () => Buffer.from(await send('GET', `session/${sessionId}/screenshot`), 'base64'),
    close: () => send('DELETE', `session/${sessionId}`).finally(stop),
  };
}

/** WebKitWebDriver cannot choose a port and say which. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
