import { number } from '../../../shell/i18n/format.ts';
import { translated } from '../../../shell/i18n/translate.ts';

export const cardWords = translated('cardWords', {
  pausedHint: 'Steer to go on',
  won: 'You win!',
  lastScore: (score: number) => `Last score: ${number(score)}`,
  assisted: 'A bot steered, so this run sets no record.',
  rewound: 'A rewound run is practice, and sets no record.',
  autopilot: 'Autopilot',
  demo: 'Demo',
  takeOver: 'Take over',
  watch: 'Watch replay',
  rewind: 'Rewind',
  restart: 'Restart',
  tryNext: 'Try next',
  modifiers: 'Modifiers',
  crashes: {
    edge: (who = 'You') => `${who} ran into the edge.`,
    wall: (who = 'You') => `${who} ran into a wall.`,
    self: (who?: string) => (who ? `${who} ran into itself.` : 'You ran into yourself.'),
    rival: (who = 'You') => `${who} ran into another snake.`,
  },
  ends: {
    goal: 'You reached the goal.',
    won: 'You filled the whole board.',
  },
});

export const controlWords = translated('controlWords', {
  controls: 'Controls',
  layouts: {
    centre: 'D-pad',
    left: 'D-pad left',
    right: 'D-pad right',
    twoButtons: 'Two buttons',
    swipe: 'Swipe only',
  },
  runClock: 'Run clock',
  aboutClock:
    'Your time to a hundredth, and a split against your best at every tenth food. R restarts at once.',
  swipeDistance: 'Swipe distance',
  pixels: (pixels: number) => `${pixels} px`,
  keys: { KeyW: 'Up', KeyA: 'Left', KeyS: 'Down', KeyD: 'Right', KeyP: 'Pause' },
});
