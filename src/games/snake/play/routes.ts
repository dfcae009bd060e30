import { randomSeed } from '../../../platform/seed.ts';
import { StorageError } from '../../../platform/storage.ts';
import { readAddress } from '../../../shell/links/address.ts';
import { openCanvas } from '../../../shell/page-parts.ts';
import { busy, navigate, reopenScreen } from '../../../shell/router.ts';
import type { Launch } from '../../../shell/saves/finding.ts';
import { launchHint } from '../../../shell/saves/launch-hint.ts';
import type { Route, Screen, Visit } from '../../../shell/screen.ts';
import { settings } from '../../../shell/settings/settings.ts';
import { newRunState } from '../run/run.ts';
import { type Choice, linkOf, readChoice, setupOf } from '../setups/choice.ts';
import { PRESETS } from '../setups/presets.ts';
import { load } from './load.ts';
import type { Match } from './match.ts';
import { RunSession } from './run-session.ts';

function matchOf(choice: Choice): Match {
  return {
    link: linkOf(choice),
    // A pilot starts the run itself, once it has loaded.
    playOptions: { ...PRESETS[choice.preset].playOptions, ...(choice.pilot && { starts: 'onInput' }) },
    pilot: choice.pilot,
    nextSetup: () => setupOf(choice, randomSeed()),
  };
}

/** Resumes the match's unfinished run, or begins a new one. */
export async function openMatch(
  match: Match,
  { fresh, isReturn, left }: Visit,
): Promise<{ screen: () => Screen }> {
  const [resumed = match.opening] = await Promise.all([
    fresh ? undefined : import('./resume.ts').then(({ resume }) => resume(match.link, left)),
    openCanvas(),
  ]);
  // A pilot would start a run that was only waiting for input.
  const starts = isReturn ? (match.pilot ? 'paused' : 'onInput') : match.playOptions.starts;
  const setup = resumed?.record.setup ?? match.nextSetup();
  const loaded = await load(setup, match.extras, match.scene);
  return {
    screen: () => new RunSession(match, loaded, resumed ?? newRunState(setup), resumed ? 'paused' : starts),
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

/** If storage fails, Classic still opens. */
async function readLaunch(): Promise<Launch> {
  const finding = await import('../../../shell/saves/finding.ts');
  return finding.readLaunch().catch((error: unknown) => {
    if (!(error instanceof StorageError)) throw error;
    return {};
  });
}

/** Launching the app never starts a run by itself. */
export const lastGameRoute: Route = async (visit) => {
  // Someone who has never played need not wait for the database to be made.
  const hint = launchHint.read() ?? { chosen: undefined, isStale: settings.seen.value.length > 0 };
  const { chosen, unfinished }: Launch = hint.isStale
    ? (await Promise.all([readLaunch(), openCanvas()]))[0]
    : hint;
  if (unfinished) return { redirect: unfinished };
  const opened = await openMatch(matchOf(choiceAgain(chosen)), { ...visit, fresh: true, isReturn: true });
  return {
    screen() {
      const session = opened.screen();
      if (!hint.isStale) void checkHint(chosen, visit);
      return session;
    },
  };
};

async function checkHint(hinted: string | undefined, { left }: Visit): Promise<void> {
  const { chosen, unfinished } = await readLaunch();
  if (left.aborted || busy.peek()) return;
  if (unfinished) navigate(unfinished, { replace: true });
  else if (launchHint.read()?.chosen === chosen && chosen !== hinted) reopenScreen();
}
