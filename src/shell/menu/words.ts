import { translated } from '../i18n/translate.ts';

export const menuWords = translated('menuWords', {
  play: 'Play',
  continue: 'Continue',
  records: 'Records',
  showMore: 'Show more',
  more: 'More',
  backup: 'Backup',
  openLink: 'Open a link',
  install: {
    title: 'Install',
    why: 'Put Papercoil on your home screen, and it plays full screen with no network.',
    needsHttps:
      'This address is not HTTPS, so the game can be played here but not installed. From an HTTPS address:',
    ownStorage:
      'The installed app starts with no records. Copy yours now, then paste them into its Menu > More > Open a link.',
    copyProgress: 'Copy my progress',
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
});
