import type { Transaction } from '../../../platform/transaction.ts';
import { grant } from '../achievements/achievements.ts';
import { levelMatch } from '../play/levels/level-match.tsx';
import { levelWords } from '../play/levels/words.ts';
import type { Match } from '../play/match.ts';
import type { Game } from '../rules/game.ts';
import { achievementsOf } from './achievements.ts';
import { journeyLevelWords } from './chapters/words.ts';
import { type Earned, JOURNEY_LEVELS, type JourneyLevel } from './levels.ts';
import { linkTo, toEnding, toMap } from './links.ts';
import { NewReward } from './reward-row.tsx';
import { type Reward, rewardsBetween } from './rewards.ts';
import { RivalSpeech } from './rival-speech.tsx';
import { rivalGoal, rivalStatus } from './rivals/describe.ts';
import { SCENES } from './scenes/scenes.ts';
import { readEarned, savePass, saveWin } from './storage.ts';
import { journeyWords as text } from './words.ts';

export function journeyMatch(entry: JourneyLevel, earned: Earned): Match {
  const { id, number, chapter, level } = entry;
  const rival = level.setup.rival?.name;
  const match = levelMatch(level, linkTo(entry), {
    progress: rivalStatus,
    greeting: rival && <RivalSpeech rival={rival} line="greeting" />,
  });
  const goal = rivalGoal(level.setup) ?? levelWords.goal(level.setup.goal);
  const next = JOURNEY_LEVELS[number];
  const rewardsWon = new WeakMap<Game, readonly Reward[]>();
  let isPassed = earned.has(id);

  /** Saves a win, notes the rewards that it brings, and gives the stars as they now stand. */
  async function saveWithRewards(
    store: Transaction,
    game: Game,
    save: () => Promise<unknown>,
  ): Promise<Earned> {
    const before = await readEarned(store);
    await save();
    const after = await readEarned(store);
    isPassed = true;
    rewardsWon.set(game, rewardsBetween(before, after));
    return after;
  }

  return {
    ...match,
    scene: SCENES[chapter],
    tune: rival ? 'boss' : chapter,
    intro: `${text.level(number, level.name)}${rival ? '\n' : ' · '}${goal}\n${journeyLevelWords[id].lesson}`,
    onOpen(screen) {
      match.onOpen!(screen);
      // A rival's tally can change on a step in which nothing is eaten.
      if (rival) screen.onClose(screen.steps.on(() => screen.showProgress(screen.run.peek())));
    },
    summary: (state) => [
      rival && <RivalSpeech rival={rival} line={state.game.end === 'won' ? 'beaten' : 'gloat'} />,
      match.summary!(state),
      rewardsWon.get(state.game)?.map((reward) => <NewReward key={reward.name} reward={reward} />),
    ],
    rewoundNote: ({ game }) => (game.end === 'won' ? text.rewoundWin[next ? 'level' : 'ending'] : undefined),
    nextLink({ game, stats }) {
      if (game.end !== 'won') return { ...toMap(), isAside: true };
      if (stats.assisted && !isPassed) return toMap();
      return next ? { label: text.next, link: linkTo(next) } : toEnding();
    },
    async saveResult(store, run, game) {
      if (game.end !== 'won') return [];
      return grant(
        store,
        achievementsOf(await saveWithRewards(store, game, () => saveWin(store, entry, run))),
      );
    },
    async savePractice(store, run, game) {
      if (game.end === 'won' && !run.facts.assisted)
        await saveWithRewards(store, game, () => savePass(store, entry, run));
    },
  };
}
