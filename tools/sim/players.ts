import { autopilot } from '../../src/games/snake/bots/autopilot/index.ts';
import { type MakeBot, sightOf } from '../../src/games/snake/bots/bot.ts';
import { positionOf, think } from '../../src/games/snake/bots/duel/index.ts';
import { BOT_LEVELS, type BotLevel } from '../../src/games/snake/bots/duel/levels.ts';
import { STYLE_NAMES, type StyleName, botNamed } from '../../src/games/snake/bots/duel/styles.ts';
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
export function duellist(name: BotLevel | StyleName, startClock: () => () => boolean): Player {
  return (game, seat) => {
    const sight = sightOf(game);
    const botSeed = randomStream(game.setup.seed, 'whim', seat)(2 ** 31);
    return () => {
      const isTimeUp = startClock();
      return [...think(botNamed(name), positionOf(sight, botSeed), seat, isTimeUp)].at(-1)!;
    };
  };
}

export function playerNamed(name: string, thinkMs: number): Player {
  if (name.startsWith(OUTSIDE_PREFIX)) return outsideBot(name.slice(OUTSIDE_PREFIX.length));
  const bot = [...BOT_LEVELS, ...STYLE_NAMES].find((each) => each === name);
  if (!bot) return pilot(PILOTS[name]!);
  return duellist(bot, () => {
    const deadline = performance.now() + thinkMs;
    return () => performance.now() >= deadline;
  });
}
