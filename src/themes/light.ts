import type { Theme, ThemeStyle } from '../shell/themes.ts';

export const theme: Theme = { label: 'Light', order: 1 };

export const style: ThemeStyle = { scheme: 'light' };
