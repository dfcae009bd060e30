import type { MenuEntry } from '../../../shell/feature.ts';
import { day } from '../../../shell/i18n/format.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import type { Listing } from '../../../shell/ui/row.tsx';
import type { DuelState } from './saves.ts';
import { nameOfSeat } from './seating.ts';
import { duelWords } from './words.ts';

const ICON =
  'M-16-15-9-14 12 7 15 4 17 7 13 11 16 14 14 16 11 13 7 17 4 15 7 12-14-9ZM16-15 14-9 5 0 0-5 9-14ZM-5 2-1 6-7 12-4 15-7 17-11 13-14 16-16 14-13 11-17 7-15 4-12 7Z';

export const entries: MenuEntry[] = [{ link: '#/duels', icon: ICON, label: duelWords.title }];

export const savedGame = {
  kind: 'duel',
  list: ({ at, state: { rules, seats, standing } }: SaveHeader<DuelState>): Listing => ({
    badge: <Icon name={ICON} />,
    title: `${duelWords.title} · ${duelWords.games[rules].name}`,
    details: [day(at), ...standing.wins.map((wins, seat) => `${nameOfSeat(seats, seat)} ${wins}`)],
  }),
};
