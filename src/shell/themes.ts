/** The `theme` that each file in src/themes exports. */
export interface Theme {
  readonly label: string;
  /** Its place in Looks. */
  readonly order: number;
}

/** The `style` that each exports too. The build writes it into index.html, so no script holds it. */
export interface ThemeStyle {
  readonly scheme: 'light' | 'dark';
  /** No scenery, and one or two colours on black or white. */
  readonly isPlain?: true;
  /** Replaces variables of styles/themes.css. */
  readonly colours?: Readonly<Record<string, string>>;
  /** Rules nested in the theme's selector. */
  readonly css?: string;
}

/** The name of a theme's file. */
export type ThemeName = string;

const files = import.meta.glob<Theme>('./*.ts', { base: '../themes', eager: true, import: 'theme' });
export const THEMES = Object.fromEntries(
  Object.entries(files).map(([path, theme]) => [path.slice(2, -3), theme]),
);
export const THEME_NAMES = Object.keys(THEMES).sort((a, b) => THEMES[a]!.order - THEMES[b]!.order);

/** The variables that art may be painted in. */
const COLOURS = [
  'paper',
  'straw',
  'sand',
  'shell',
  'ink',
  'cinnabar',
  'lacquer',
  'persimmon',
  'gold',
  'jade',
  'pine',
  'mist',
  'indigo',
  'plum',
  'peach',
  'board',
  'check',
  'leaf',
  'edge',
  'body',
  'cut',
  'jewel',
] as const;
export type Colour = (typeof COLOURS)[number];
export type Palette = Readonly<Record<Colour, string>>;

const palettes = new Map<ThemeName, Palette>();

/** Read once for each theme, since reading makes the browser work out the page's styles. */
export function readPalette(theme: ThemeName): Palette {
  if (!palettes.has(theme)) palettes.set(theme, probePalette(theme));
  return palettes.get(theme)!;
}

function probePalette(theme: ThemeName): Palette {
  const swatches = Object.assign(document.createElement('div'), { hidden: true });
  swatches.dataset.theme = theme;
  // A variable's own value may be `light-dark(…)`, which only a real colour property resolves.
  const probes = COLOURS.map((colour) => {
    const probe = swatches.appendChild(document.createElement('i'));
    probe.style.color = `var(--${colour})`;
    return [colour, probe] as const;
  });
  document.body.append(swatches);
  const palette = Object.fromEntries(
    probes.map(([colour, probe]) => [colour, getComputedStyle(probe).color]),
  );
  swatches.remove();
  return palette as Palette;
}
