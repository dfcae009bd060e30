import { count, number } from '../../../../shell/i18n/format.ts';
import { translated } from '../../../../shell/i18n/translate.ts';
import type { RivalName } from '../../modifiers/rival/habits/rival.ts';

/** What the player needs to win, or has so far, and the same of the foods that the rival eats. */
export type Tally = readonly [feats: number, foods: number];

export interface RivalWords {
  readonly name: string;
  /** What it says before a run, when it is beaten, and when it is not. */
  readonly greeting: string;
  readonly beaten: string;
  readonly gloat: string;
  goal(feats: number): string;
  /** It must fit on one line of the HUD. */
  status(done: Tally, needed: Tally): string;
}

export const rivalWords = translated<Record<RivalName, RivalWords>>('rivalWords', {
  puddle: {
    name: 'Puddle',
    greeting: 'A picnic! I may just rest my eyes between bites.',
    beaten: 'Is it all gone? I only blinked.',
    gloat: 'Lovely. Wake me for the next one.',
    goal: (meals) => `Eat ${count(meals, { one: 'food', other: 'foods' })} before Puddle does`,
    status: ([mine, theirs]) => `You ${number(mine)} · Puddle ${number(theirs)}`,
  },
  tusk: {
    name: 'Tusk',
    greeting: 'Cross my path, and I stop for nothing.',
    beaten: 'Who planted those there?',
    gloat: 'Was that a twig, or was it you?',
    goal: (stalks) => `Make Tusk break ${count(stalks, { one: 'stalk', other: 'stalks' })}`,
    status: ([broken], [stalks]) => `Stalks ${number(broken)} of ${number(stalks)}`,
  },
  magpie: {
    name: 'Magpie',
    greeting: 'What have you got your eye on? I want it.',
    beaten: 'You never wanted those at all!',
    gloat: 'It always tastes better when it was yours.',
    goal: (traps) => `Lure Magpie into ${count(traps, { one: 'dead end', other: 'dead ends' })}`,
    status: ([sprung, stolen], [traps, loot]) =>
      `Traps ${number(sprung)}/${number(traps)} · Stolen ${number(stolen)}/${number(loot)}`,
  },
  hush: {
    name: 'Hush',
    greeting: 'I cannot see you. But I can hear you chew.',
    beaten: 'To and fro, to and fro… Let me sleep.',
    gloat: 'Such a noisy eater.',
    goal: () => 'Wear Hush out by making her chase you',
    status: ([flown], [most]) => `Hush: ${number(Math.floor((100 * flown) / most))}% tired`,
  },
  flurry: {
    name: 'Flurry',
    greeting: 'If I keep quite still, you cannot see me.',
    beaten: 'You could see me the whole time?',
    gloat: 'Nobody ever catches a snowflake.',
    goal: (rings) => `Surround Flurry ${count(rings, { one: 'time', other: 'times' })}`,
    status: ([caught, eaten], [rings, meals]) =>
      `Rings ${number(caught)}/${number(rings)} · She ate ${number(eaten)}/${number(meals)}`,
  },
  king: {
    name: 'The Dragon King',
    greeting: 'You have met my pupils. Now meet their master.',
    beaten: 'Keep them, little one. The sky has room for two dragons.',
    gloat: 'Climb again when you have grown.',
    goal: (pearls) => `Take ${count(pearls, { one: 'pearl', other: 'pearls' })} from the Dragon King`,
    status: ([taken], [pearls]) => `Pearls ${number(taken)} of ${number(pearls)}`,
  },
});
