import { autopilot } from '../../src/games/snake/bots/autopilot/index.ts';
import { type MakeBot, sightOf } from '../../src/games/snake/bots/bot.ts';
import { positionOf, think } from '../../src/games/snake/bots/duel/index.ts';
import { BOT_LEVELS, type BotLevel } from '../../src/games/snake/bots/duel/levels.ts';
import { greedy } from '../../src/games/snake/bots/greedy.ts';
import { randomStream } from '../../src/games/snake/rules/random.ts';
import { OUTSIDE_PREFIX, outsideBot } from './outside-bot.ts';
import type { Player } from './play.ts';

export const PILOTS: Record<string, MakeBot> = { on: autopilot, greedy };

function pilot(makeBot: MakeBot): Player {
  return (game, seat) => {
    const bot = makeBot(sightOf(game), seat);
    return () => bot.choose();
  };
}

/** `startClock` is called for each move, and gives the test of whether that move's time is up. */
export function duellist(level: BotLevel, startClock: () => () => boolean): Player {
  return (game, seat) => {
    const sight = sightOf(game);
    const botSeed = randomStream(game.setup.seed, 'whim', seat)(2 ** 31);
    return () => {
      const isTimeUp = startClock();
      return [...think(level, positionOf(sight, botSeed), seat, isTimeUp)].at(-1)!;
    };
  };
}

export function playerNamed(name: string, thinkMs: number): Player {
  if (name.startsWith(OUTSIDE_PREFIX)) return outsideBot(name.slice(OUTSIDE_PREFIX.length));
  const level = BOT_LEVELS.find((each) => each === name);
  if (!level) return pilot(PILOTS[name]!);
  return duellist(level, () => {
    const deadline = performance.now() + thinkMs;
    return () => performance.now() >= deadline;
  });
}
