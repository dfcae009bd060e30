import type { DescribeLink, MenuEntry } from '../../../shell/feature.ts';
import { Scene } from '../../../shell/ui/scene.tsx';
import { PaperSnake } from '../play/menu-art.tsx';
import { journeyWords } from './words.ts';

const ROOF = 'M-15 0Q-8 0-5-7H5Q8 0 15 0Q13 3 9 3H-9Q-13 3-15 0Z';

function JourneyPicture() {
  return (
    <Scene sky="peach">
      <circle cx="-40" cy="-62" r="19" fill="var(--shell)" />
      <g fill="var(--mist)" style={{ '--paper': 'var(--shell)' }}>
        {[-250, -150, -78, 128, 232].map((x, index) => (
          <use key={x} href="#peak" transform={`translate(${x} -8)scale(${index % 2 ? 0.72 : 0.52})`} />
        ))}
      </g>
      <use
        href="#peak"
        transform="translate(8 -6)scale(.8)"
        fill="var(--indigo)"
        style={{ '--paper': 'var(--mist)' }}
      />
      <use
        href="#cloud"
        transform="translate(-112 -62)scale(.4)"
        fill="var(--shell)"
        style={{ color: 'var(--sand)' }}
      />
      <use
        href="#cloud"
        transform="translate(108 -68)scale(-.45 .45)"
        fill="var(--shell)"
        style={{ color: 'var(--sand)' }}
      />
      <path d="M-300-18Q-220-34-140-16T0-18Q58-52 112-22T300-20V0H-300Z" fill="var(--jade)" />
      {[0, 1, 2].map((floor) => (
        <g key={floor} transform={`translate(60 ${-44 - floor * 13})scale(${1.2 - floor * 0.2})`}>
          <path d="M-7 0H7V11H-7Z" fill="var(--cinnabar)" />
          <path d="M-2 11V7a2 2 0 0 1 4 0v4Z" fill="var(--gold)" />
          <path d={ROOF} fill="var(--pine)" />
        </g>
      ))}
      <path d="M60-83l2 5-2 4-2-4Z" fill="var(--gold)" />
      <path d="M-300-6Q-200-20-110-5T60-6T300-8V0H-300Z" fill="var(--pine)" />
      <PaperSnake
        spine={(along) => [-84 + 104 * along, -13 - 12 * along - 7 * Math.sin(along * 13.6)]}
        width={12}
        marks={11}
      />
    </Scene>
  );
}

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 90,
    link: '#/journey',
    label: journeyWords.title,
    about: journeyWords.about,
    Picture: JourneyPicture,
    progress: async () => (await import('./progress.ts')).readProgress(),
  },
];

export const suggest = async () => (await import('./suggestion.ts')).suggest();

export const describe: DescribeLink = async ({ name, rest }) => {
  if (name !== 'journey') return undefined;
  const entry = (await import('./levels.ts')).levelNumbered(rest);
  return { kind: journeyWords.title, title: entry && journeyWords.level(entry.number, entry.level.name) };
};
