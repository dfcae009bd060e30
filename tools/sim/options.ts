import { Command, InvalidArgumentError, Option } from 'commander';
import { BOT_LEVELS } from '../../src/games/snake/bots/duel/levels.ts';
import { STYLE_NAMES } from '../../src/games/snake/bots/duel/styles.ts';
import { RUNGS } from '../../src/games/snake/duel/ladder/rungs.ts';
import {
  DEFAULT_DUEL,
  DUEL_RULES,
  type Duel,
  type DuelRules,
  SEAT_COUNT,
} from '../../src/games/snake/duel/rounds.ts';
import { checkVariety } from '../../src/games/snake/duel/variety.ts';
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
  readonly seats?: string[];
  readonly ladder?: true;
  readonly rules: DuelRules;
  readonly think: number;
  readonly maxSteps: number;
  readonly json?: true;
  readonly trace?: true;
}

/** The bot of each seat, and their duel if there is more than one. */
export interface Contest {
  readonly names: readonly string[];
  readonly duel?: Duel;
}

export type Options = Flags & {
  readonly choice: Choice;
  readonly firstSeed: number;
  readonly contests: readonly Contest[];
};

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
const SOLO_ONLY = ['preset', 'length', 'foods', 'goal', 'pilot'];
const BOARD = ['rules', 'size', 'step', 'mods', 'maze'];
const DUELLISTS = [...BOT_LEVELS, ...STYLE_NAMES];

function readCount(text: string): number {
  if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function readMs(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number of milliseconds above 0.');
}

const choicesOf = (names: readonly string[]) => `${names.join(', ')} or "${OUTSIDE_PREFIX}PROGRAM ARGS"`;

function readBot(text: string, names: readonly string[]): string {
  const isOutside = text.startsWith(OUTSIDE_PREFIX) && text.trim() !== OUTSIDE_PREFIX;
  if (isOutside || names.includes(text)) return text;
  throw new InvalidArgumentError(`Choose from ${choicesOf(names)}.`);
}

function readSeats(text: string): string[] {
  const { min, max } = SEAT_COUNT;
  const seats = text.split(',').map((each) => readBot(each.trim(), DUELLISTS));
  if (seats.length >= min && seats.length <= max) return seats;
  throw new InvalidArgumentError(`Name from ${min} to ${max} bots, such as hard,medium,medium.`);
}

const botOption = (flag: string, description: string, names: readonly string[]) =>
  new Option(`--${flag} <bot>`, `${description}: ${choicesOf(names)}`).argParser((text) =>
    readBot(text, names),
  );

/** The link's own reader checks these, so the two can never disagree. */
function choiceIn(flags: Record<string, unknown>): Choice {
  const given = Object.keys(LINK_OPTIONS).filter((name) => name in flags);
  try {
    return readChoice(String(new URLSearchParams(given.map((name) => [name, String(flags[name])]))));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message.replace(/^The link’s /, '--')) : error;
  }
}

function contestsOf({ ladder, seats, duel: first, against, pilot, rules }: Flags, choice: Choice): Contest[] {
  if (ladder)
    return RUNGS.slice(1).map(({ rival, duel }, below) => ({ names: [rival, RUNGS[below]!.rival], duel }));
  const names = first ? [first, against] : seats;
  if (!names) return [{ names: [pilot] }];
  const { size = DEFAULT_DUEL.size, step: stepMs = DEFAULT_DUEL.stepMs, maze, mods } = choice;
  // Only the number of seats matters to the board.
  const duel: Duel = { rules, size, stepMs, maze, mods, seats: names.map(() => 'human'), variesStarts: true };
  checkVariety(duel);
  return [{ names, duel }];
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
    .addOption(botOption('duel', 'play duel rounds, with this bot in seat 0', DUELLISTS).conflicts(SOLO_ONLY))
    .addOption(botOption('against', 'the bot in seat 1', DUELLISTS).default('medium'))
    .addOption(
      new Option('--seats <bots>', 'play duel rounds between 2 to 4 bots, with commas between')
        .argParser(readSeats)
        .conflicts([...SOLO_ONLY, 'duel', 'against']),
    )
    .addOption(
      new Option(
        '--ladder',
        'play each rival of the ladder, on its own board, against the one below',
      ).conflicts([...SOLO_ONLY, ...BOARD, 'duel', 'against', 'seats']),
    )
    .addOption(new Option('--rules <name>', 'the duel').choices(Object.keys(DUEL_RULES)).default('blockade'))
    .option('--think <ms>', 'the time that hard has for a move', readMs, 10)
    .option('--max-steps <count>', 'stop a game after this many steps', readCount, 5_000_000)
    .option('--json', 'print one line of JSON for each game')
    .addOption(new Option('--trace', 'as --json, with the start, moves and foods').implies({ json: true }));

  const flags = parseCommandLine(command).opts<Flags>();
  const isGiven = (name: string) => command.getOptionValueSource(name) === 'cli';
  if (isGiven('against') && !flags.duel) throw new Refusal('--against needs --duel.');
  if (isGiven('rules') && !flags.duel && !flags.seats) throw new Refusal('--rules needs --duel or --seats.');
  const choice = choiceIn(command.opts());
  const contests = contestsOf(flags, choice);
  const firstSeed = choice.seed ?? 1;
  if (firstSeed + flags.games - 1 > LIMITS.seed.max) {
    throw new Refusal(`--seed and --games run past the last seed, ${LIMITS.seed.max}.`);
  }
  return { ...flags, choice, firstSeed, contests };
}
