/** One-colour cut-outs on a 36-unit square, about its centre. */
const PATHS = {
  back: 'M4-14 8-10-2 0 8 10 4 14-10 0Z',
  play: 'M-9-13 13 0-9 13Z',
  pause: 'M-10-12h7v24h-7ZM3-12h7v24h-7Z',
  settings:
    'M0-13A5.5 5.5 0 0 1 9.2-9.2A5.5 5.5 0 0 1 13 0A5.5 5.5 0 0 1 9.2 9.2A5.5 5.5 0 0 1 0 13A5.5 5.5 0 0 1-9.2 9.2A5.5 5.5 0 0 1-13 0A5.5 5.5 0 0 1-9.2-9.2A5.5 5.5 0 0 1 0-13ZM0-6a6 6 0 1 0 .01 0Z',
  install: 'M-3-16h6V-4h7L0 8-10-4h7ZM-15 4h4v8h22V4h4v12h-30Z',
  share: 'M0-17 9-7H2.5V6h-5V-7H-9ZM-14-2h7v4h-3v10h20V2H7v-4h7v18h-28Z',
  watch: 'M0-16a16 16 0 1 0 .01 0ZM0-12.5a12.5 12.5 0 1 0 .01 0ZM-4-7 8 0-4 7Z',
  records:
    'M-10-15H10v3h7Q17 1 7 2Q5 5 2.5 5.5V10H9v5H-9v-5h6.5V5.5Q-5 5-7 2Q-17 1-17-12h7ZM10-9v5q0 1-.5 2.5Q13-3 13.7-9ZM-10-9h-3.7Q-13-3-9.5-1.5Q-10-3-10-4Z',
  link: 'M-7-9h4v4h-4a5 5 0 0 0 0 10h4v4h-4a9 9 0 0 1 0-18ZM7-9H3v4h4a5 5 0 0 1 0 10H3v4h4a9 9 0 0 0 0-18ZM-8-2H8v4H-8Z',
  picture: 'M-16-13H16V13H-16ZM-13-10V7L-5-3 2 5 6 1 13 8V-10ZM6-8a3 3 0 1 0 .01 0Z',
  star: 'M0-16 4.7-6 15.5-4.7 7.5 2.8 9.6 13.6 0 8.3-9.6 13.6-7.5 2.8-15.5-4.7-4.7-6Z',
  copy: 'M-15-15H7v6H4v-3h-16V4h3v3h-6ZM-7-7h22v22H-7Z',
  drop: 'M-11-8-8-11 0-3 8-11 11-8 3 0 11 8 8 11 0 3-8 11-11 8-3 0Z',
};

/** The name of one of those, or a feature's own path. */
export type Glyph = keyof typeof PATHS | `M${string}`;

export const Icon = ({ name }: { name: Glyph }) => (
  <svg class="icon" viewBox="-18 -18 36 36" aria-hidden="true">
    <path d={name in PATHS ? PATHS[name as keyof typeof PATHS] : name} fill-rule="evenodd" />
  </svg>
);
