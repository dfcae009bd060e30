import { count, day, duration, number, quoted } from '../i18n/format.ts';
import { translated } from '../i18n/translate.ts';

export const keepingWords = translated('keepingWords', {
  day,
  kinds: { race: 'Race', daily: 'Daily', journey: 'Journey', level: 'Level' },
  marks: { assisted: 'Bot', rewound: 'Rewound' },

  unfinished: {
    none: 'Nothing is waiting. A game that you leave is kept here.',
    steps: (steps: number) => count(steps, 'step'),
    wentOn: 'That game has since gone on, or ended, in another tab.',
    drop: 'Drop',
    dropIt: (title: string, details: readonly string[]) =>
      `Drop ${title} (${details.join(', ')})? It cannot be brought back.`,
  },

  watch: {
    final: 'Final',
    position: 'Position',
    step: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}`,
    speed: 'Speed',
    times: (speed: number) => `${speed}×`,
    race: 'Race',
    raceIt: 'Race this run',
    gone: 'That run is no longer kept on this device.',
  },

  race: {
    ghost: 'Ghost',
    ahead: (steps: number) => `${count(steps, 'step')} ahead`,
    behind: (steps: number) => `${count(steps, 'step')} behind`,
    level: 'Level with the ghost',
    past: 'Past the ghost',
    won: 'You beat the ghost.',
    lost: 'The ghost wins.',
    drawn: 'A dead heat with the ghost.',
  },

  share: {
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'This browser will not copy. Select the text and copy it by hand.',
    picture: 'Picture',
    boast: (score: number) => `I scored ${number(score)} in Papercoil. Watch it, then race my ghost.`,
  },

  records: {
    none: 'Finish a run, and it will be here.',

    runs: 'Runs',
    foods: 'Foods',
    wins: 'Wins',
    time: 'Minutes',
    awardRules: 'Rewound runs, bots and Peaceful earn nothing.',
    recent: 'Recent runs',
    chart: (scores: readonly number[]) => `Recent scores, oldest first: ${scores.map(number).join(', ')}`,
    bests: 'Bests',
    split: (foods: number, ms: number) => `${foods} in ${duration(ms)}`,
    more: 'Show more',
    awards: (earned: number, all: number) => `Achievements: ${earned} of ${all}`,
    earned: (name: string) => `Achievement: ${name}`,
    installKeeps: 'Safari may erase your progress. Installing keeps it safe.',
  },

  backup: {
    why: 'One file holds your records, runs and settings. Importing merges it with what is here, and keeps the better of each.',
    export: 'Export',
    import: 'Import',
    merged: 'The backup has been merged with your records.',
    tooLarge: (mb: number) => `A backup can be at most ${mb} MB, and this one is larger.`,
    empty: 'This file is empty, so nothing was imported.',
    foreign: 'This is not a Papercoil backup.',
    cutOff: 'This backup is cut off or has lines missing, so nothing was imported. Copy the whole of it.',
    several: 'This holds more than one backup, so nothing was imported. Import them one at a time.',
    altered: 'This backup has been altered since it was exported, so nothing was imported.',
    newer: 'This backup is from a newer version of Papercoil. Go online to update, then try again.',
  },

  storage: {
    failed: (cause: string) =>
      cause === 'QuotaExceededError'
        ? 'This device’s storage is full, so nothing was changed. Free some space, then try again.'
        : `This browser would not let Papercoil use its storage, so nothing was changed. (${cause})`,
    retry: 'Try again',
    unread: 'Your saved games could not be read just now, so this is a new one. They stay under Continue.',
  },

  open: {
    label: 'Paste a shared run, a level or a backup',
    open: 'Open',
    nothing: (text: string) => `There is no Papercoil link or backup in ${quoted(text)}.`,
  },

  badCode: {
    missing: 'This link has no code in it. It may have been cut off.',
    cutOff: 'This link is cut off. Ask for the whole of it.',
    altered: 'This link has been altered or damaged, so it cannot be opened.',
    newer:
      'This link is from a newer version of Papercoil. Go online, and it opens once the game has updated.',
    tooLong: (kb: number) => `This is too long for a link, whose code can be at most ${kb} kB.`,
    tooLarge: (mb: number) => `This is too large for a link, which can unpack to at most ${mb} MB.`,
    tooManySteps: (steps: number) =>
      `This run is too long for a link, which can hold at most ${number(steps)} steps.`,
  },
});
