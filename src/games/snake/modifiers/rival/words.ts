import type { Words } from '../words.ts';

export const words: Words<'rival'> = {
  name: 'Rival',
  about: 'Do not run into your rival.',
  crashes: { stalk: () => 'You ran into a stalk.' },
  endings: {
    'puddle won': 'You out-ate Puddle.',
    'puddle full': 'Puddle out-ate you.',
    'puddle bumped': 'You ran into Puddle.',
    'tusk won': 'Tusk knocked himself out.',
    'tusk charging': 'Tusk ran you down.',
    'tusk bumped': 'You ran into Tusk.',
    'magpie won': 'Magpie is stuck in the last dead end.',
    'magpie full': 'Magpie stole too many foods.',
    'magpie bumped': 'You ran into Magpie.',
    'hush won': 'You wore Hush out.',
    'hush hunting': 'Hush heard you eat, and bit you.',
    'hush bumped': 'You ran into Hush.',
    'flurry won': 'You surrounded Flurry.',
    'flurry full': 'Flurry ate her fill first.',
    'flurry bumped': 'You ran into Flurry.',
    'king won': 'You took the Dragon King’s last pearl.',
    'king breathing': 'The Dragon King’s fire caught you.',
    'king charging': 'The Dragon King ran you down.',
    'king hunting': 'The Dragon King heard you eat, and bit you.',
    'king bumped': 'You ran into the Dragon King.',
  },
};
