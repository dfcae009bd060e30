/** The palette of everything in a fight. No theme changes it: night is a matter of scenery. */
export const COLOURS = {
  edge: '#2a1f2d',
  ink: '#2a1f2d',
  shell: '#fff9e9',
  paper: '#f4e9d0',
  straw: '#eadbb7',
  sand: '#cbb185',
  cinnabar: '#d3342a',
  lacquer: '#8c1d26',
  persimmon: '#f57f1f',
  gold: '#f4bc3e',
  jade: '#349a78',
  pine: '#15524b',
  mist: '#abc4b6',
  indigo: '#34497a',
  plum: '#73397a',
  peach: '#f6c79c',
  blush: '#e88c6e',
  bark: '#9a5630',
  midnight: '#1c2140',
  moonlight: '#8794c8',
} as const;
export type Colour = keyof typeof COLOURS;

/** A colour of the palette, or one thinned with a share of another. */
export type ColourMix = Colour | readonly [base: Colour, added: Colour, share: number];

const channelOf = (colour: Colour, channel: number) =>
  Number.parseInt(COLOURS[colour].slice(1 + 2 * channel, 3 + 2 * channel), 16);

export function mix(colourMix: ColourMix): string {
  if (typeof colourMix === 'string') return COLOURS[colourMix];
  const [base, added, share] = colourMix;
  const mixed = (channel: number) =>
    Math.round(channelOf(base, channel) * (1 - share) + channelOf(added, channel) * share);
  return `rgb(${[0, 1, 2].map(mixed).join()})`;
}

/** As it looks under the moon: dimmer, and bluer. */
export function moonlit(colour: Colour): string {
  const lit = (channel: number) =>
    Math.round(
      (0.78 * channelOf(colour, channel) * channelOf('moonlight', channel)) / 255 +
        0.3 * channelOf('midnight', channel),
    );
  return `rgb(${[0, 1, 2].map(lit).join()})`;
}
