import { journeyLevelWords, journeyWords } from '../../../shell/words/journey.ts';
import { levelWords } from '../../../shell/words/levels.ts';
import { type Earned, STOPS, type Stop, isUnlocked } from '../../content/journey/stops.ts';
import { keepWin } from '../../keeping/journey.ts';
import { setsRecords } from '../../play/facts.ts';
import { levelMatch } from '../level-match.tsx';
import type { Match } from '../play/match.ts';

const MAP_LINK = '#/journey';

export const linkTo = ({ number }: Stop) => `${MAP_LINK}/${number}`;

export function stopMatch(stop: Stop, earned: Earned): Match {
  const { id, number, level } = stop;
  const name = journeyWords.level(number, level.name);
  const next = STOPS[number];
  let isNextOpen = !!next && isUnlocked(next, earned);
  return {
    ...levelMatch(level, linkTo(stop)),
    intro: `${name} · ${levelWords.goal(level.setup.goal)}\n${journeyLevelWords[id].lesson}`,
    onward({ game, facts }) {
      if (game.end !== 'won') return undefined;
      return next && (isNextOpen || setsRecords(facts))
        ? { label: journeyWords.next, link: linkTo(next) }
        : { label: journeyWords.map, link: MAP_LINK };
    },
    async keep(store, run, game) {
      if (game.end !== 'won') return;
      isNextOpen = true;
      await keepWin(store, stop, run);
    },
  };
}
