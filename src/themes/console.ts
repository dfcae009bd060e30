import { type SnakeTheme, beaded, square } from '../games/snake/view/art/skins.ts';
import { fill } from '../platform/art.ts';
import type { ThemeStyle } from '../shell/themes.ts';

const block = [fill('cut', square(24)), fill('body', square(18))];
const diamond = [fill('cut', 'M0-28 28 0 0 28-28 0Z')];

export const theme: SnakeTheme = { label: 'Console', order: 6, skin: beaded(block, block, 'ink', diamond) };

export const style: ThemeStyle = {
  scheme: 'light',
  isPlain: true,
  colours: {
    pine: '#fff',
    sand: '#263230',
    body: '#16c516',
    cut: '#e00000',
    score: '#d00000',
    label: '#4d5a57',
    best: '#263230',
  },
  css: `@media (orientation: portrait) {
    .tools { order: -1; justify-content: start }
    .plaque { width: auto; justify-content: end }
    .best { justify-items: center }
  }`,
};
