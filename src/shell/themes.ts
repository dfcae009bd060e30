/** Each but `system` is a block of CSS variables in styles/themes.css. */
export const THEME_NAMES = [
  'system',
  'light',
  'night',
  'contrast',
  'beads',
  'nibbles',
  'console',
  'grid',
] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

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
