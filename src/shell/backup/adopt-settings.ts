import {
  DEFAULT_SETTINGS,
  type StoredSettings,
  changeSettings,
  isText,
  settings,
  storedSettings,
} from '../settings/settings.ts';

/** Takes settings from elsewhere. One that was chosen on this device stays. */
export function adoptSettings({ version: _, changes: __, ...theirs }: StoredSettings): void {
  const mine = storedSettings();
  const isChosen = (stored: StoredSettings, name: string) =>
    name in stored && JSON.stringify(stored[name]) !== JSON.stringify(DEFAULT_SETTINGS[name]);
  const adopted = Object.entries(theirs).filter(([name]) => isChosen(theirs, name) && !isChosen(mine, name));
  const seen = new Set([...settings.seen.value, ...[theirs.seen].flat().filter(isText)]);
  changeSettings({ ...Object.fromEntries(adopted), seen: [...seen] });
}
