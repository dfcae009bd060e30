import { type SnakeTheme, beaded, square } from '../games/snake/view/art/skins.ts';
import { circle, fill } from '../platform/art.ts';
import type { ThemeStyle } from '../shell/themes.ts';

const block = [fill('leaf', square(24)), fill('body', square(21))];
const head = [fill('jewel', square(24))];
const food = [fill('cut', circle(0, 0, 22))];

export const theme: SnakeTheme = { label: 'Grid', order: 7, skin: beaded(block, head, 'shell', food) };

export const style: ThemeStyle = {
  scheme: 'light',
  isPlain: true,
  colours: {
    sand: '#696969',
    'grid-line': '#696969',
    body: '#54ff9f',
    jewel: '#7b68ee',
    cut: '#ff4040',
    best: 'var(--body)',
  },
};
