import { readAddress } from '../../shell/address.ts';
import type { Route } from '../../shell/screen.ts';
import { settings } from '../../shell/settings.ts';
import { type Choice, linkOf, readChoice, setupOf } from '../content/choice.ts';
import { type Manner, PRESETS } from '../content/presets.ts';
import { load } from './load.ts';
import { type Match, PlayScreen } from './play-screen.ts';

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

function matchOf(choice: Choice): Match {
  return {
    link: linkOf(choice),
    manner: PRESETS[choice.preset].manner,
    nextSetup: () => setupOf(choice, randomSeed()),
  };
}

async function open(match: Match, starts: Manner['starts']): ReturnType<Route> {
  const setup = match.nextSetup();
  const loaded = await load(setup);
  return { screen: () => new PlayScreen(match, loaded, setup, starts) };
}

export const snakeRoute: Route = ({ rest }) => {
  const match = matchOf(readChoice(rest));
  return open(match, match.manner.starts);
};

/** The setup played last, on a new seed. */
export function lastChoice(): Choice {
  try {
    return { ...readChoice(readAddress(settings.peek().lastLink).rest), seed: undefined };
  } catch {
    // Whatever is stored, the app's own icon must open a board.
    return { preset: 'classic' };
  }
}

/** Launching the app never starts a run by itself. */
export const lastGameRoute: Route = () => open(matchOf(lastChoice()), 'onInput');
