import {
  DEFAULT_SETTINGS,
  type StoredSettings,
  changeSettings,
  settings,
  settingsIn,
  storedSettings,
} from '../settings/settings.ts';

/** Takes settings from elsewhere. One that was chosen on this device stays. */
export function adoptSettings({ version: _, changes: __, ...theirs }: StoredSettings): void {
  const mine = storedSettings();
  const defaults: StoredSettings = DEFAULT_SETTINGS;
  const isChosen = (stored: StoredSettings, name: string) =>
    name in stored && JSON.stringify(stored[name]) !== JSON.stringify(defaults[name]);
  changeSettings({
    ...Object.fromEntries(
      Object.entries(theirs).filter(([name]) => isChosen(theirs, name) && !isChosen(mine, name)),
    ),
    seen: [...new Set([...settings.peek().seen, ...settingsIn(theirs).seen])],
  });
}
