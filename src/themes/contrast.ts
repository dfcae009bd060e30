import type { Theme, ThemeStyle } from '../shell/themes.ts';

export const theme: Theme = { label: 'High contrast', order: 3 };

export const style: ThemeStyle = {
  scheme: 'dark',
  isPlain: true,
  colours: {
    paper: '#000',
    check: '#161616',
    sand: '#fff',
    body: '#ffe600',
    cut: '#000',
    jewel: '#000',
    leaf: '#3ee6a0',
    label: '#fff',
  },
};
