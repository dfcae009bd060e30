import { fill, rosette } from '../../../platform/art.ts';
import { isDate, localDate } from '../../../platform/dates.ts';
import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { Cuts, Scene } from '../../../shell/ui/scene.tsx';
import { dailyWords } from './words.ts';

const RAYS = rosette(16, fill('persimmon', 'M-6-30 0-43 6-30Z'));

/** The sun bears today's date. */
function DailyPicture() {
  return (
    <Scene sky="gold">
      <g transform="translate(0 -45)">
        <Cuts art={RAYS} />
        <circle r="31" fill="var(--cinnabar)" />
        <circle r="27" fill="none" stroke="var(--gold)" stroke-width="1.2" />
        <text y="10" fill="var(--shell)" text-anchor="middle" style={{ font: '700 32px var(--serif)' }}>
          {Number(localDate().slice(8))}
        </text>
      </g>
      <g fill="var(--shell)" style={{ color: 'var(--sand)' }}>
        <use href="#cloud" transform="translate(-58 -62)scale(-.42 .42)" />
        <use href="#cloud" transform="translate(52 -36)scale(.46)" />
      </g>
      {Array.from({ length: 21 }, (_, wave) => (
        <use
          key={wave}
          href="#wave"
          transform={`translate(${(wave - 10) * 26} ${wave % 2 ? 3 : -1})scale(.6)`}
        />
      ))}
    </Scene>
  );
}

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 80,
    link: '#/daily/calendar',
    label: dailyWords.title,
    about: dailyWords.about,
    Picture: DailyPicture,
    progress: async () => (await import('./progress.ts')).readProgress(),
  },
];

export const suggest = async () => (await import('./suggestion.ts')).suggest();

export const describe: DescribeLink = async ({ name, rest }) =>
  name === 'daily' ? { kind: dailyWords.title, date: isDate(rest) ? rest : undefined } : undefined;
