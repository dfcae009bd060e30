import type { MenuEntry } from '../../../shell/feature.ts';
import { day } from '../../../shell/i18n/format.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import type { Listing } from '../../../shell/ui/row.tsx';
import { Scene } from '../../../shell/ui/scene.tsx';
import { PaperSnake } from '../play/menu-art.tsx';
import { ladderWords } from './ladder/words.ts';
import type { SeatKind } from './rounds.ts';
import type { DuelState } from './saves.ts';
import { nameOfSeat } from './seating.ts';
import { duelWords } from './words.ts';

export const DUEL_ICON =
  'M-16-15-9-14 12 7 15 4 17 7 13 11 16 14 14 16 11 13 7 17 4 15 7 12-14-9ZM16-15 14-9 5 0 0-5 9-14ZM-5 2-1 6-7 12-4 15-7 17-11 13-14 16-16 14-13 11-17 7-15 4-12 7Z';

const rivalSpine = (along: number) =>
  [-76 + 46 * along, -46 - 24 * (1 - 0.7 * along) * Math.sin(along * 7.9)] as const;

function DuelPicture() {
  return (
    <Scene sky="indigo">
      <path d="M24-140 4-70 12-62-6-34 2-26-14 0H300V-140Z" fill="var(--mist)" />
      <PaperSnake spine={rivalSpine} width={15} marks={7} colours={['gold', 'lacquer', 'shell']} />
      <g transform="rotate(180 0 -45)">
        <PaperSnake spine={rivalSpine} width={15} marks={7} />
      </g>
    </Scene>
  );
}

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 50,
    link: '#/duels',
    label: duelWords.title,
    about: duelWords.about,
    Picture: DuelPicture,
    async progress() {
      const [{ read }, { againstBots, readDuelResults }, { climbOf }] = await Promise.all([
        import('../../../platform/database.ts'),
        import('./results.ts'),
        import('./ladder/progress.ts'),
      ]);
      const results = await read(readDuelResults);
      const { steps, beaten, next } = climbOf(results);
      if (beaten > 0)
        return {
          tag: ladderWords.tag(beaten, steps.length),
          line: next && ladderWords.next(ladderWords.rivals[next.rival].name),
        };
      const { played, won } = againstBots(results);
      return played > 0 ? { tag: duelWords.records.won(won, played) } : undefined;
    },
  },
];

export const scoresOf = (seats: readonly SeatKind[], wins: readonly number[]) =>
  wins.map((rounds, seat) => `${nameOfSeat(seats, seat)}: ${rounds}`);

export const savedGame = {
  kind: 'duel',
  list: async ({ at, state: { rules, seats, standing } }: SaveHeader<DuelState>): Promise<Listing> => ({
    badge: <Icon name={DUEL_ICON} />,
    title: `${duelWords.title} · ${duelWords.games[rules].name}`,
    details: [day(at), ...scoresOf(seats, standing.wins)],
  }),
};
