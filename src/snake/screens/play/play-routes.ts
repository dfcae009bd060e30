import { randomSeed } from '../../../platform/seed.ts';
import { readAddress } from '../../../shell/address.ts';
import { busy, navigate } from '../../../shell/router.ts';
import type { Route, Visit } from '../../../shell/screen.ts';
import { settings } from '../../../shell/settings.ts';
import { openStage } from '../../../shell/stage.ts';
import { type Choice, linkOf, readChoice, setupOf } from '../../content/choice.ts';
import { PRESETS } from '../../content/presets.ts';
import { type LastGame, hasSave, launchHint, readLastGame } from '../../keeping/last-game.ts';
import { freshTake } from '../../play/run.ts';
import { load } from '../load.ts';
import type { Match } from './match.ts';
import { PlayScreen } from './play-screen.ts';

function matchOf(choice: Choice): Match {
  return {
    link: linkOf(choice),
    // A pilot starts the run itself, once it has loaded.
    manner: { ...PRESETS[choice.preset].manner, ...(choice.pilot && { starts: 'onInput' }) },
    pilot: choice.pilot,
    nextSetup: () => setupOf(choice, randomSeed()),
  };
}

/** Resumes the match's unfinished run, or begins a new one. */
export async function openMatch(
  match: Match,
  { fresh, left }: Visit,
  starts = match.manner.starts,
): ReturnType<Route> {
  const [isSaved] = await Promise.all([!fresh && hasSave(match.link), openStage()]);
  const resumed = isSaved ? await (await import('./resume.ts')).resume(match.link, left) : undefined;
  const setup = resumed?.record.setup ?? match.nextSetup();
  const loaded = await load(setup, match.extras);
  return {
    screen: () => new PlayScreen(match, loaded, resumed ?? freshTake(setup), resumed ? 'paused' : starts),
  };
}

export const snakeRoute: Route = (visit) => openMatch(matchOf(readChoice(visit.rest)), visit);

/** The setup of a stored link, on a new seed. */
export function choiceAgain(link = ''): Choice {
  try {
    return { ...readChoice(readAddress(link).rest), seed: undefined, pilot: undefined };
  } catch {
    // Whatever is stored, the app's own icon must open a board.
    return { preset: 'classic' };
  }
}

/** Launching the app never starts a run by itself. */
export const lastGameRoute: Route = async (visit) => {
  // Someone who has never played need not wait for the database to be made.
  const hint = launchHint.read() ?? (settings.peek().seen.length === 0 ? {} : undefined);
  const { chosen, unfinished }: LastGame = hint ?? (await Promise.all([readLastGame(), openStage()]))[0];
  if (hint) void resumeAfterAll(visit);
  return unfinished
    ? { redirect: unfinished }
    : openMatch(matchOf(choiceAgain(chosen)), { ...visit, fresh: true }, 'onInput');
};

async function resumeAfterAll({ left }: Visit): Promise<void> {
  const { unfinished } = await readLastGame();
  if (unfinished && !left.aborted && !busy.peek()) navigate(unfinished, { replace: true });
}
