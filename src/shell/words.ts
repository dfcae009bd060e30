/** Everything that a player reads. The build also fills index.html from it. */

/** Not `Intl`, whose first use costs a slow phone tens of milliseconds before the first frame. */
const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');
const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
const count = (amount: number, noun: string) => `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export const words = {
  name: 'Papercoil',
  description: 'Cut-paper Snake for your phone. Plays offline, with no account, advert or tracker.',
  needsScript: 'Papercoil needs JavaScript to play.',
  number,
  back: 'Back',

  hud: {
    score: 'Score',
    best: 'Best',
    board: 'Snake board',
    menu: 'Menu',
    pause: 'Pause',
    sound: 'Tap for sound',
    up: 'Up',
    right: 'Right',
    down: 'Down',
    left: 'Left',
    turnLeft: 'Turn left',
    turnRight: 'Turn right',
    turnPhone: 'Turn your phone for a bigger board',
    touchHint: 'Swipe anywhere to start',
    keyHint: 'Press an arrow key to start',
  },

  cards: {
    paused: 'Paused',
    pausedHint: 'Steer, or press C',
    resume: 'Resume',
    gameOver: 'Game over',
    won: 'You win!',
    newBest: 'New best!',
    playAgain: 'Play again',
    lastScore: (score: number) => `Last score: ${number(score)}`,
    assisted: 'A bot steered, so this run sets no record.',
    ends: {
      edge: 'You ran into the edge.',
      wall: 'You ran into a wall.',
      self: 'You ran into yourself.',
      rival: 'You ran into another snake.',
      hazard: 'You ran into a trap.',
      won: 'You filled the whole board.',
    },
  },

  notices: {
    readyOffline: 'Ready offline',
    cannotSave: 'This browser cannot save, so scores last only until you leave.',
    hidePad: 'You steer by swiping. Hide the d-pad?',
    hideIt: 'Hide it',
    noThanks: 'No thanks',
  },

  menu: { play: 'Play' },

  modes: {
    title: 'Modes',
    start: 'Start',
    preset: 'Game',
    board: 'Board',
    columns: 'Columns',
    rows: 'Rows',
    speed: 'Speed',
    foods: 'Foods at once',
    modifiers: 'Modifiers',
    sizes: { small: 'Small', medium: 'Medium', large: 'Large', custom: 'Custom' },
    size: (width: number, height: number) => `${width}×${height}`,
    stepTime: (ms: number) => `${number(ms)} ms a step`,
    foodCount: (foods: number) => count(foods, 'food'),
    presets: {
      classic: { name: 'Classic', about: 'Cut paper, at an easy pace.' },
      beads: { name: 'Beads', about: 'Slow beads on black. A crash starts afresh.' },
      nibbles: { name: 'Nibbles', about: 'Green dots and apples. Starts at once.' },
      console: { name: 'Console', about: 'A huge board, and ten points a food.' },
      grid: { name: 'Grid', about: 'Each turn steps at once. Each food speeds you up.' },
    },
    mods: {
      wrap: { name: 'Wrap', about: 'Leave by one edge, come in at the other.' },
      portal: { name: 'Portal', about: 'Eat one food, come out at its twin.' },
      flip: { name: 'Flip', about: 'Eating swaps your head and tail.' },
      peaceful: { name: 'Peaceful', about: 'Nothing can end your run.' },
    },
  },

  looks: {
    title: 'Looks',
    theme: 'Theme',
    pattern: 'Snake',
    fruit: 'Fruit',
    ownArt: 'This theme has a snake and food of its own. These show in the paper themes.',
    themes: {
      system: 'Automatic',
      light: 'Light',
      night: 'Night',
      contrast: 'High contrast',
      beads: 'Beads',
      nibbles: 'Nibbles',
      console: 'Console',
      grid: 'Grid',
    },
    patterns: {
      crescent: 'Crescent',
      bamboo: 'Bamboo',
      porcelain: 'Porcelain',
      tiger: 'Tiger',
      blossom: 'Blossom',
      coins: 'Coins',
      koi: 'Koi',
      lantern: 'Lantern',
    },
    fruits: {
      persimmon: 'Persimmon',
      apple: 'Apple',
      peach: 'Peach',
      cherries: 'Cherries',
      melon: 'Melon',
      grapes: 'Grapes',
      pear: 'Pear',
      lychee: 'Lychee',
    },
  },

  settings: {
    title: 'Settings',
    controls: 'Controls',
    layouts: {
      centre: 'D-pad',
      left: 'D-pad left',
      right: 'D-pad right',
      twoButtons: 'Two buttons',
      swipe: 'Swipe only',
    },
    swipeDistance: 'Swipe distance',
    pixels: (pixels: number) => `${pixels} px`,
    volume: 'Volume',
    percent: (percent: number) => `${percent}%`,
    vibration: 'Vibration',
    on: 'On',
    off: 'Off',
    motion: 'Motion',
    motions: { system: 'Automatic', reduced: 'Reduced', full: 'Full' },
  },

  install: {
    title: 'Install',
    why: 'Put Papercoil on your home screen, and it plays full screen with no network.',
    needsHttps:
      'This address is not HTTPS, so the game can be played here but not installed. From an HTTPS address:',
    iosSteps: [
      'Tap Share in the browser’s toolbar.',
      'Choose Add to Home Screen.',
      'Find Papercoil there, and open it once while online.',
    ],
    otherSteps: [
      'Open the browser’s menu.',
      'Choose Install, or Add to Home screen.',
      'Find Papercoil there, and open it once while online.',
    ],
  },

  problem: {
    title: 'Cannot open',
    playOn: 'Play Snake',
    unexpected: (detail: string) => `Something went wrong while opening this. (${detail})`,
  },

  badLink: {
    noSuchScreen: (name: string) => `This link is for a screen called ${quoted(name)}, and there is none.`,
    notOneOf: (option: string, text: string, names: readonly string[]) =>
      `The link’s ${option} cannot be ${quoted(text)}. Choose from: ${names.join(', ')}.`,
    outOfRange: (option: string, text: string, min: number, max: number) =>
      `The link’s ${option} must be a whole number from ${number(min)} to ${number(max)}, not ${quoted(text)}.`,
    size: (text: string, min: number, max: number) =>
      `The link’s size must be from ${min}x${min} to ${max}x${max}, written like 16x18, not ${quoted(text)}.`,
    misspelt: (name: string, meant: string) =>
      `A link has no option ${quoted(name)}. Did you mean ${quoted(meant)}?`,
    unsupported: (name: string) => `This version of Papercoil has no ${quoted(name)} option.`,
    twice: (name: string) => `The link gives two different values for ${name}.`,
  },
} as const;
