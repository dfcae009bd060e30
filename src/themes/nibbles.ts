import { type SnakeTheme, beaded } from '../games/snake/view/art/skins.ts';
import { APPLE } from '../games/snake/view/art/usual.ts';
import { circle, fill } from '../platform/art.ts';
import type { ThemeStyle } from '../shell/themes.ts';

const dot = [fill('body', circle(0, 0, 20))];
const head = [fill('jewel', circle(0, 0, 23))];

export const theme: SnakeTheme = { label: 'Nibbles', order: 5, skin: beaded(dot, head, 'shell', APPLE) };

export const style: ThemeStyle = {
  scheme: 'dark',
  isPlain: true,
  colours: { sand: '#2c8a38', body: '#35d948', jewel: '#ff3b30', best: 'var(--body)' },
  css: `
    [data-phase='over'] #countdown { color: var(--shell); font-size: 12cqmin; opacity: 1 }
    [data-phase='over'] #countdown::before { content: attr(data-game-over) }`,
};
