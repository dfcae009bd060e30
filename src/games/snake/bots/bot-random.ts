// oxlint-disable-next-line no-restricted-imports -- the one way from a bot to the generator
import { randomStream } from '../rules/random.ts';

/** The rules draw for none of these purposes, so a bot cannot reproduce a stream of the game's. */
type Purpose = 'improviser' | 'planner' | 'rehearsal' | 'scout' | 'tour' | `easy ${number}`;

/** Repeatable variety for a bot. */
export const botRandom = (purpose: Purpose, botSeed = 0, count = 0) => randomStream(botSeed, purpose, count);
export type BotRandom = ReturnType<typeof botRandom>;
