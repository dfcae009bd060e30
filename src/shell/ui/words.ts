import { number } from '../i18n/format.ts';
import { translated } from '../i18n/translate.ts';

export const uiWords = translated('uiWords', {
  close: 'Close',
  cancel: 'Cancel',
  working: 'Playing the run through…',
  spoken: (title: string, cause: string, score: number) =>
    `${title.endsWith('!') ? title : `${title}.`} ${cause} Score ${number(score)}.`,
  paused: 'Paused',
  resume: 'Resume',
  newBest: 'New best!',
  playAgain: 'Play again',
  share: 'Share',
  problem: {
    title: 'Cannot open',
    unexpected: (detail: string) => `Something went wrong while opening this. (${detail})`,
  },
  sharing: {
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'This browser will not copy. Select the text and copy it by hand.',
    picture: 'Picture',
  },
  storage: {
    failed: (cause: string) =>
      cause === 'QuotaExceededError'
        ? 'This device’s storage is full, so nothing was changed. Free some space, then try again.'
        : `This browser would not let Papercoil use its storage, so nothing was changed. (${cause})`,
    retry: 'Try again',
  },
});
