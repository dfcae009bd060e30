import { Command, InvalidArgumentError, Option } from 'commander';
import { BOT_LEVELS } from '../../src/games/snake/bots/duel/levels.ts';
import { DUEL_RULES, type DuelRules } from '../../src/games/snake/duel/rounds.ts';
import { LIMITS } from '../../src/games/snake/rules/setup.ts';
import { type Choice, readChoice } from '../../src/games/snake/setups/choice.ts';
import { Refusal } from '../../src/shell/refusal.ts';
import { parseCommandLine } from '../command-line.ts';
import { OUTSIDE_PREFIX } from './outside-bot.ts';
import { PILOTS } from './players.ts';

interface Flags {
  readonly games: number;
  readonly pilot: string;
  readonly duel?: string;
  readonly against: string;
  readonly rules: DuelRules;
  readonly think: number;
  readonly maxSteps: number;
  readonly json?: true;
  readonly trace?: true;
}

export type Options = Flags & { readonly choice: Choice; readonly firstSeed: number };

const LINK_OPTIONS = {
  preset: 'the preset that the other options override (default: classic)',
  size: 'the board, from 5x5 to 256x256',
  step: 'the step time in ms that a bot is told of; no game waits for it',
  length: 'the length at the start',
  foods: 'foods at once, from 1 to 10',
  mods: 'modifiers, with commas between',
  maze: 'the name of a maze',
  goal: 'win at this many foods: from 1 to those that fit, or full',
  seed: 'the seed of the first game; each game takes the next (default: 1)',
};
const SOLO_ONLY = ['preset', 'length', 'foods', 'mods', 'maze', 'goal', 'pilot'];
const DUEL_ONLY = ['against', 'rules'];

function readCount(text: string): number {
  if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function readMs(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of milliseconds above 0.');
}

function botOption(flag: string, description: string, names: readonly string[]): Option {
  const choices = `${names.join(', ')} or "${OUTSIDE_PREFIX}PROGRAM ARGS"`;
  return new Option(`--${flag} <bot>`, `${description}: ${choices}`).argParser((text) => {
    const isOutside = text.startsWith(OUTSIDE_PREFIX) && text.trim() !== OUTSIDE_PREFIX;
    if (isOutside || names.includes(text)) return text;
    throw new InvalidArgumentError(`Choose from ${choices}.`);
  });
}

/** The link's own reader checks these, so the two can never disagree. */
function choiceIn(flags: Record<string, unknown>): Choice {
  const given = Object.keys(LINK_OPTIONS).filter((name) => name in flags);
  try {
    return readChoice(String(new URLSearchParams(given.map((name) => [name, String(flags[name])]))));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(/^The link’s /, '--')) : error;
  }
}

export function readOptions(): Options {
  const command = new Command('npm run -s sim --').description(
    'Plays Snake or duels between bots, by the rules of the game and with no screen.',
  );
  for (const [name, description] of Object.entries(LINK_OPTIONS))
    command.option(`--${name} <value>`, description);
  command
    .addOption(botOption('pilot', 'who plays Snake', Object.keys(PILOTS)).default('on'))
    .option('--games <count>', 'how many games or rounds to play', readCount, 10)
    .addOption(
      botOption('duel', 'play duel rounds, with this bot in seat 0', BOT_LEVELS).conflicts(SOLO_ONLY),
    )
    .addOption(botOption('against', 'the bot in seat 1', BOT_LEVELS).default('medium'))
    .addOption(new Option('--rules <name>', 'the duel').choices(Object.keys(DUEL_RULES)).default('blockade'))
    .option('--think <ms>', 'the time that our duel bots have for a move', readMs, 10)
    .option('--max-steps <count>', 'stop a game after this many steps', readCount, 5_000_000)
    .option('--json', 'print one line of JSON for each game')
    .addOption(new Option('--trace', 'as --json, with the start, moves and foods').implies({ json: true }));

  const flags = parseCommandLine(command).opts<Flags>();
  const stray = DUEL_ONLY.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray && !flags.duel) throw new Refusal(`--${stray} needs --duel.`);
  const choice = choiceIn(command.opts());
  const firstSeed = choice.seed ?? 1;
  if (firstSeed + flags.games - 1 > LIMITS.seed.max) {
    throw new Refusal(`--seed and --games run past the last seed, ${LIMITS.seed.max}.`);
  }
  return { ...flags, choice, firstSeed };
}
