import { translated } from '../i18n/translate.ts';

export const saveWords = translated('saveWords', {
  none: 'Nothing is waiting. A game that you leave is kept here.',
  wentOn: 'That game has since gone on, or ended, in another tab.',
  drop: 'Drop',
  dropIt: (title: string, details: readonly string[]) =>
    `Drop ${title} (${details.join(', ')})? It cannot be brought back.`,
  unread: 'Your saved games could not be read just now, so this is a new one. They stay under Continue.',
  installKeeps: 'Safari may erase your progress. Installing keeps it safe.',
});
