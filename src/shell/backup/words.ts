import { translated } from '../i18n/translate.ts';

export const backupWords = translated('backupWords', {
  why: 'One file holds your records, runs and settings. Importing merges it with what is here, and keeps the better of each.',
  export: 'Export',
  import: 'Import',
  merged: 'The backup has been merged with your records.',
  tooLarge: (mb: number) => `A backup can be at most ${mb} MB, and this one is larger.`,
  empty: 'This file is empty, so nothing was imported.',
  foreign: 'This is not a Papercoil backup.',
  cutOff: 'This backup is cut off or has lines missing, so nothing was imported. Copy the whole of it.',
  several: 'This holds more than one backup, so nothing was imported. Import them one at a time.',
  altered: 'This backup has been altered since it was exported, so nothing was imported.',
  newer: 'This backup is from a newer version of Papercoil. Go online to update, then try again.',
});
