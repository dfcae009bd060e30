import { beforeEach, expect, test, vi } from 'vitest';
import { newDevice } from '../support/device.ts';

const KEY = 'papercoil/settings';
const stored = () => JSON.parse(localStorage.getItem(KEY));

async function openTab() {
  vi.resetModules();
  const tab = { ...(await import('../../src/shell/settings/settings.ts')) };
  vi.stubGlobal('addEventListener', (_type, listener) => (tab.hear = () => listener({ key: KEY })));
  const theme = tab.defineSetting('theme', 'system', tab.isOneOf(['night']));
  tab.values = () => ({ theme: theme.value, volume: tab.settings.volume.value });
  tab.followOtherTabs();
  return tab;
}

beforeEach(newDevice);

test('a setting from a newer release falls back alone, and stays stored', async () => {
  localStorage.setItem(KEY, JSON.stringify({ version: 1, theme: 'aurora', volume: 5, music: 30 }));
  const tab = await openTab();
  expect(tab.values()).toEqual({ theme: 'system', volume: 5 });
  tab.changeSettings({ fruit: 'pear' });
  expect(stored()).toMatchObject({ theme: 'aurora', volume: 5, music: 30, fruit: 'pear' });
});

test('two settings changed at once in two tabs both stay, even if neither tab saw the other’s write', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.changeSettings({ volume: 5 });
  localStorage.removeItem(KEY);
  second.changeSettings({ theme: 'night' });
  first.hear();
  second.hear();
  for (const each of [stored(), first.values(), second.values()])
    expect(each).toMatchObject({ volume: 5, theme: 'night' });
});

test('a tab of the first release can still change a setting', async () => {
  const tab = await openTab();
  tab.changeSettings({ volume: 5 });
  localStorage.setItem(KEY, JSON.stringify({ version: 1, volume: 9 }));
  tab.hear();
  expect([stored().volume, tab.values().volume]).toEqual([9, 9]);
});
