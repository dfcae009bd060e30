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
    reload: 'Reload',
    oldBrowser:
      'This browser is too old for Papercoil, which needs iOS 16.4, Chrome 111 or Firefox 121, or newer. Update it, or open this link in another.',
    unexpected: (detail: string) => `Something went wrong while opening this. (${detail})`,
  },
  sharing: {
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'This browser will not copy. Select the text and copy it by hand.',
    picture: 'Picture',
    failed: 'The share sheet would not open, so the file has not been saved or sent.',
    download: 'Download',
  },
  storage: {
    failed: (cause: string) =>
      cause === 'QuotaExceededError'
        ? 'This device’s storage is full, so nothing was changed. Free some space, then try again.'
        : `This browser would not let Papercoil use its storage, so nothing was changed. (${cause})`,
    retry: 'Try again',
  },
});
