import type { Theme, ThemeStyle } from '../shell/themes.ts';

export const theme: Theme = { label: 'Night', order: 2 };

export const style: ThemeStyle = { scheme: 'dark' };
