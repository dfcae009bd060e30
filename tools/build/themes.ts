import { readdirSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import type { ThemeStyle } from '../../src/shell/themes.ts';

const PLAIN = `
  --ornaments: none;
  --paper: light-dark(#eef0ee, #101212);
  --straw: light-dark(#e2e5e2, #000);
  --board: light-dark(#fff, #000);
  --check: var(--board);
  --card: light-dark(#fff, #202424);
  --pine: light-dark(#263230, #000);
  --plaque: transparent;
  --score: #fff;
  --key: var(--board);
  --key-rim: var(--sand);
  --key-trim: transparent;
  --key-mark: var(--text);
  --key-held: #4d5a57;
`;

async function themeCss(): Promise<string> {
  const plain: string[] = [];
  let rules = '';
  for (const file of readdirSync('src/themes').filter((name) => name.endsWith('.ts'))) {
    const { module } = await runnerImport<{ style: ThemeStyle }>(`./src/themes/${file}`);
    const { scheme, isPlain, colours = {}, css = '' } = module.style;
    const selector = `[data-theme='${file.replace(/\.ts$/, '')}']`;
    const variables = Object.entries(colours).map(([name, colour]) => `--${name}: ${colour};`);
    if (isPlain) plain.push(selector);
    rules += `${selector} { color-scheme: ${scheme}; ${variables.join('')} ${css} }`;
  }
  return `${plain.join()} { ${PLAIN} } ${rules}`;
}

/** Adds the `style` of each file in src/themes to the page's inline CSS, so that the first picture has it. */
export const inlineThemes = (): Plugin => ({
  name: 'inline-themes',
  transformIndexHtml: {
    order: 'pre',
    handler: async (html) => html.replace('</style>', `${await themeCss()}</style>`),
  },
});
