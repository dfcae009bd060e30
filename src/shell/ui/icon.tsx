/** One-colour cut-outs on a 36-unit square, about its centre. */
const PATHS = {
  back: 'M4-14 8-10-2 0 8 10 4 14-10 0Z',
  play: 'M-9-13 13 0-9 13Z',
  pause: 'M-10-12h7v24h-7ZM3-12h7v24h-7Z',
  modes:
    'M0-2C-12-8-6-15 0-18C6-15 12-8 0-2ZM2 0C8-12 15-6 18 0C15 6 8 12 2 0ZM0 2C12 8 6 15 0 18C-6 15-12 8 0 2ZM-2 0C-8 12-15 6-18 0C-15-6-8-12-2 0Z',
  looks: 'M6-15C-17-12-17 12 6 15C-7 8-7-8 6-15ZM0 0Q7-9 17 0Q7 9 0 0Z',
  settings:
    'M0-13A5.5 5.5 0 0 1 9.2-9.2A5.5 5.5 0 0 1 13 0A5.5 5.5 0 0 1 9.2 9.2A5.5 5.5 0 0 1 0 13A5.5 5.5 0 0 1-9.2 9.2A5.5 5.5 0 0 1-13 0A5.5 5.5 0 0 1-9.2-9.2A5.5 5.5 0 0 1 0-13ZM0-6a6 6 0 1 0 .01 0Z',
  install: 'M-3-16h6V-4h7L0 8-10-4h7ZM-15 4h4v8h22V4h4v12h-30Z',
  share: 'M0-17 9-7H2.5V6h-5V-7H-9ZM-14-2h7v4h-3v10h20V2H7v-4h7v18h-28Z',
  watch: 'M0-16a16 16 0 1 0 .01 0ZM0-12.5a12.5 12.5 0 1 0 .01 0ZM-4-7 8 0-4 7Z',
  rewind: 'M-1-10V10L-17 0ZM14-10V10L-2 0Z',
  records:
    'M-10-15H10v3h7Q17 1 7 2Q5 5 2.5 5.5V10H9v5H-9v-5h6.5V5.5Q-5 5-7 2Q-17 1-17-12h7ZM10-9v5q0 1-.5 2.5Q13-3 13.7-9ZM-10-9h-3.7Q-13-3-9.5-1.5Q-10-3-10-4Z',
  link: 'M-7-9h4v4h-4a5 5 0 0 0 0 10h4v4h-4a9 9 0 0 1 0-18ZM7-9H3v4h4a5 5 0 0 1 0 10H3v4h4a9 9 0 0 0 0-18ZM-8-2H8v4H-8Z',
  picture: 'M-16-13H16V13H-16ZM-13-10V7L-5-3 2 5 6 1 13 8V-10ZM6-8a3 3 0 1 0 .01 0Z',
  journey: 'M-18 13-7-12-1-1 5-16 18 13ZM5-8 2 1 5-1 8 2ZM-7-5-10 2-7 0-4 2Z',
  daily: 'M-14-12h5v-4h4v4H5v-4h4v4h5V15H-14ZM-11-4V12H11V-4ZM0-1a5 5 0 1 0 .01 0Z',
  editor: 'M9-16 16-9-5 12-16 16-12 5ZM-10 7-12 12-7 10Z',
  pilot: 'M0-16a16 16 0 1 0 .01 0ZM0-13a13 13 0 1 0 .01 0ZM8-8 3 3-8 8-3-3Z',
  duel: 'M-16-15-9-14 12 7 15 4 17 7 13 11 16 14 14 16 11 13 7 17 4 15 7 12-14-9ZM16-15 14-9 5 0 0-5 9-14ZM-5 2-1 6-7 12-4 15-7 17-11 13-14 16-16 14-13 11-17 7-15 4-12 7Z',
  race: 'M-13-16h3.5v32H-13ZM-7-15H15L8-6l7 9H-7Z',
  star: 'M0-16 4.7-6 15.5-4.7 7.5 2.8 9.6 13.6 0 8.3-9.6 13.6-7.5 2.8-15.5-4.7-4.7-6Z',
  glaive: 'M-16 15-4 1-7-2-4-5-1-4 1-10 4-8Q12-11 15-18C21-6 12 4 2 5L0 7-2 4-13 17Z',
  jump: 'M0-15 13-2H5V5H-5V-2H-13ZM-9 9H9v4H-9Z',
  bow: 'M-7-16Q15 0-7 16ZM-5-11V-1H1.5Q1-6-5-11ZM-5 1V11Q1 6 1.5 1ZM-15-1.2h8v2.4h-8ZM4-1.2h6V-5l8 5-8 5V1.2H4Z',
  flame: 'M0-17C2-8 12-5 11 4Q10 14 0 14Q-10 14-11 4Q-11-2-6-7Q-6-2-3-1Q-5-9 0-17ZM0 2Q-7 10 0 11Q7 10 0 2Z',
  copy: 'M-15-15H7v6H4v-3h-16V4h3v3h-6ZM-7-7h22v22H-7Z',
  drop: 'M-11-8-8-11 0-3 8-11 11-8 3 0 11 8 8 11 0 3-8 11-11 8-3 0Z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => <CutOut path={PATHS[name]} />;

export function CutOut({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="-18 -18 36 36" aria-hidden="true">
      <path d={path} fill-rule="evenodd" />
    </svg>
  );
}
