import { writeOrFail } from '../../platform/database.ts';
import { readAddress } from '../../shell/address.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import type { Unfinished } from '../../shell/unfinished-list.tsx';
import { duelWords } from '../../shell/words/duel.ts';
import { keepingWords } from '../../shell/words/keeping.ts';
import { pageWords } from '../../shell/words/pages.ts';
import { readDuel } from '../content/duel-link.ts';
import { dropDuel, keepDuel, listDuels } from '../keeping/duel-saves.ts';
import { bringForward, dropSave, listSaves } from '../keeping/saves.ts';
import { nameOfSeat } from './duel/seating.ts';
import { listingOf } from './listing.tsx';

export async function unfinishedRuns(): Promise<Unfinished[]> {
  return ((await writeOrFail(listSaves)) ?? []).map((save) => ({
    ...listingOf(save, [keepingWords.unfinished.steps(save.steps)]),
    id: save.id,
    link: save.link,
    at: save.at,
    bringForward: () => writeOrFail((store) => bringForward(store, save)),
    drop: () => writeOrFail((store) => dropSave(store, save)),
  }));
}

export async function unfinishedDuels(): Promise<Unfinished[]> {
  return listDuels().map(({ link, standing, at }) => {
    const { rules, seats } = readDuel(readAddress(link).rest);
    return {
      id: `${link} ${standing.seed}`,
      link,
      at,
      badge: <Icon name="duel" />,
      title: `${pageWords.menu.duel} · ${duelWords.games[rules].name}`,
      details: [
        keepingWords.day(at),
        ...standing.wins.map((wins, seat) => `${nameOfSeat(seats, seat)} ${wins}`),
      ],
      bringForward: () => keepDuel(link, standing),
      drop: () => dropDuel(link, standing),
    };
  });
}
