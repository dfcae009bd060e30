import { type SnakeTheme, beaded } from '../games/snake/view/art/skins.ts';
import { circle, fill, line } from '../platform/art.ts';
import type { ThemeStyle } from '../shell/themes.ts';

const bead = [fill('body', circle(0, 0, 23)), fill('shell', circle(0, 0, 4))];
const head = [fill('jewel', circle(0, 0, 24))];
const ring = [line('gold', 10, circle(0, 0, 16))];

export const theme: SnakeTheme = { label: 'Beads', order: 4, skin: beaded(bead, head, 'ink', ring) };

export const style: ThemeStyle = {
  scheme: 'dark',
  isPlain: true,
  colours: { sand: '#4f7f96', body: '#5ec8f2', jewel: '#ff8ad0', best: 'var(--body)' },
  css: `@media (orientation: portrait) {
    .plaque { order: -1; width: auto; justify-content: start }
    .best { justify-items: center }
  }`,
};
